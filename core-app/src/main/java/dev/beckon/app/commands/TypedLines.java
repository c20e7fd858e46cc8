package dev.beckon.app.commands;

import dev.beckon.app.Caller;
import dev.beckon.app.Content;
import dev.beckon.app.Created;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.gate.Site;
import dev.beckon.app.journal.Idempotency;
import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.RunView;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.runs.Runs;
import dev.beckon.domain.command.CommandLines;
import dev.beckon.domain.command.Parsed;
import dev.beckon.domain.command.Signature;
import dev.beckon.domain.command.Suggestions;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.MentionSyntax;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Commands as people type them: run, completed, and kept out of messages. */
public final class TypedLines {
    private static final String TEXT = "/text";

    private final UnitOfWork work;
    private final Invoking invoking;
    private final BuiltIns builtIns;
    private final int maxBytes;
    private final int maxSuggestions;

    /** Runs each line through the use case that it stands for. */
    public TypedLines(UnitOfWork work, Invoking invoking, Runs runs, Settings settings) {
        this.work = work;
        this.invoking = invoking;
        this.builtIns = new BuiltIns(runs);
        this.maxBytes = settings.get(AppKeys.MESSAGE_MAX_BYTES);
        this.maxSuggestions = settings.get(AppKeys.MAX_CHOICES);
    }

    /** Refuses a person's message that is meant as a command there, so that it cannot reach a model as a prompt. */
    public static void refuseAsMessage(Gate gate, Site site, String contentMd) {
        if (!gate.subject().principal().isPerson()) {
            return;
        }
        Parsed<Target> parsed = Grammar.parse(new Spot(gate, site.entry(), site.thread(), true), contentMd);
        if (!(parsed instanceof Parsed.Message)) {
            String hint = parsed instanceof Parsed.Unclear<Target> unclear
                    ? " " + unclear.fault().detail()
                    : "";
            throw Refusal.invalid(
                    "/content_md",
                    FieldError.Code.IS_COMMAND,
                    "This reads as a command: send it to command-lines to run it, or put it in backticks to post it."
                            + hint);
        }
    }

    /** Runs a registered command or a built-in. */
    public Created<Done> run(Caller caller, UUID channelId, @Nullable UUID threadId, String text) {
        Content.check(TEXT, text, maxBytes);
        return work.write(Needs.thread(caller, threadId, null), tx -> {
            Gate gate = new Gate(tx, caller);
            return Idempotency.once(
                    tx,
                    caller,
                    Done.class,
                    () -> runAndLocate(Spot.find(gate, channelId, threadId).readable(), text));
        });
    }

    /** What could be typed at the cursor, which is at the end if null. It writes nothing and asks no agent. */
    public Completions suggest(
            Caller caller, UUID channelId, @Nullable UUID threadId, String text, @Nullable Integer cursor) {
        Content.check(TEXT, text, maxBytes);
        Spot spot =
                Spot.find(new Gate(work.current(), caller), channelId, threadId).readable();
        Suggestions<Target> found = Grammar.suggest(spot, text, Objects.requireNonNullElse(cursor, text.length()));
        List<Suggestions.Item> items =
                found.items().stream().limit(maxSuggestions).toList();
        Suggestions.Question<Target> question = found.question();
        return question != null && question.signature().command() instanceof Target.Registered target
                ? new Completions(
                        found.start(),
                        items,
                        target.command().id(),
                        new Autocomplete.Request(
                                question.typed().name(), question.typed().value(), threadId, question.others()))
                : new Completions(found.start(), items, null, null);
    }

    /** A fault that is found behind the parser, such as a title's length, is one of the whole line. */
    private Done runAndLocate(Spot spot, String text) {
        try {
            return run(spot, text);
        } catch (Refusal refusal) {
            throw refusal.errors().stream()
                    .filter(fault -> fault.pointer().equals(TEXT) && fault.position() == null)
                    .findFirst()
                    .map(fault -> refusal(text, fault.code(), fault.detail()))
                    .orElse(refusal);
        }
    }

    private Done run(Spot spot, String text) {
        Parsed<Target> parsed = Grammar.parse(spot, text);
        Signature<Target> signature = signature(parsed, text);
        if (signature.command() instanceof Target.Registered target) {
            Invoking.Accepted accepted = invoking.invoke(
                    spot, target.command(), TEXT, () -> valid(parsed).options());
            return new Done(signature.name(), accepted, null, null);
        }
        BuiltIn builtIn = (BuiltIn) signature.command();
        if (!builtIn.isEnabled()) {
            throw refusal(text, FieldError.Code.NOT_ENABLED, "This name is reserved, and the command is not enabled.");
        }
        return builtIns.run(spot.gate(), spot.site(false), builtIn, valid(parsed));
    }

    private static Signature<Target> signature(Parsed<Target> parsed, String text) {
        if (parsed instanceof Parsed.Invocation<Target> call) {
            return call.signature();
        }
        if (parsed instanceof Parsed.Faulty<Target> faulty) {
            return faulty.signature();
        }
        if (parsed instanceof Parsed.Unclear<Target> unclear) {
            throw Refusal.invalid(List.of(unclear.fault()));
        }
        throw CommandLines.nameIn(text, MentionSyntax.HANDLE) == null
                ? refusal(text, FieldError.Code.INVALID, "Expected a slash and a command's name.")
                : refusal(text, FieldError.Code.UNKNOWN_MEMBER, "Expected a command that is offered here.");
    }

    private static Parsed.Invocation<Target> valid(Parsed<Target> parsed) {
        if (parsed instanceof Parsed.Faulty<Target> faulty) {
            throw Refusal.invalid(faulty.faults());
        }
        return (Parsed.Invocation<Target>) parsed;
    }

    private static Refusal refusal(String text, FieldError.Code code, String detail) {
        int slash = code == FieldError.Code.INVALID ? 0 : text.codePointCount(0, text.indexOf('/'));
        return Refusal.invalid(List.of(new FieldError(TEXT, code, detail, slash)));
    }

    /** What a line did. Exactly one of the three results is set. */
    public record Done(
            String commandName,
            Invoking.@Nullable Accepted invocation,
            @Nullable RunView run,
            @Nullable ChatThread thread) {}

    /**
     * What could replace the line from {@code start} to the cursor.
     *
     * @param autocomplete what to ask that command's owner, if it knows more values
     */
    public record Completions(
            int start,
            List<Suggestions.Item> items,
            @Nullable UUID commandId,
            Autocomplete.@Nullable Request autocomplete) {}
}
