package dev.beckon.domain.command;

import dev.beckon.domain.command.Suggestions.Item;
import dev.beckon.domain.text.FieldError.Code;
import dev.beckon.domain.text.MentionSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads, completes and prints the command lines of one place. It runs nothing, and never throws for a text. Time is
 * linear in the line's length. Immutable, so build it once and share it.
 *
 * <pre>{@code
 * var lines = CommandLines.of(List.of(
 *         Signature.of(retry, "retry", "Try again", Option.required("times", OptionType.INTEGER, "How often"))));
 * if (lines.parse("/retry +03") instanceof Parsed.Invocation<Job> call) {
 *     call.command().run(call.value("times")); // "3"
 * }
 * }</pre>
 *
 * @param <C> whatever you run a command with
 */
public final class CommandLines<C> {
    private final Catalog<C> catalog;
    private final MentionSyntax mentions;
    private final UserSyntax users;

    private CommandLines(Catalog<C> catalog, MentionSyntax mentions, UserSyntax users) {
        this.catalog = catalog;
        this.mentions = mentions;
        this.users = users;
    }

    /** For these commands, in the order to suggest them. Where owners share a name, a line has to name the owner. */
    public static <C> CommandLines<C> of(List<Signature<C>> commands) {
        return of(commands, null);
    }

    /** Like {@link #of(List)}, but a shared name without an owner means the operator's command. */
    public static <C> CommandLines<C> of(List<Signature<C>> commands, @Nullable String operator) {
        return new CommandLines<>(new Catalog<>(commands, operator), MentionSyntax.HANDLE, UserSyntax.PLATFORM);
    }

    /** The name that a text calls, in lower case. Null means that it is a message, whatever commands there are. */
    public static @Nullable String nameIn(String text, MentionSyntax mentions) {
        Head head = Head.of(text, mentions);
        return head == null ? null : head.name();
    }

    /** The names that a text calls or nearly calls. No command of another name has a say in {@link #parse}. */
    public static Predicate<String> namesNear(String text, MentionSyntax mentions) {
        Head head = Head.of(text, mentions);
        if (head == null) {
            return name -> false;
        }
        List<String> exact = List.of(head.name(), head.unpunctuated().name(), head.stem());
        return name -> exact.contains(name) || Typos.near(head.name(), name);
    }

    /** A cheap copy that reads the mention in front of a line this way, not as {@link MentionSyntax#HANDLE}. */
    public CommandLines<C> withMentions(MentionSyntax syntax) {
        return new CommandLines<>(catalog, syntax, users);
    }

    /** A cheap copy that reads {@code user} values this way, not as {@link UserSyntax#PLATFORM}. */
    public CommandLines<C> withUsers(UserSyntax syntax) {
        return new CommandLines<>(catalog, mentions, syntax);
    }

    /** Tells a command from a message, and reads its values. */
    public Parsed<C> parse(String text) {
        Head head = Head.of(text, mentions);
        if (head == null) {
            return new Parsed.Message<>();
        }
        Signature<C> signature = catalog.find(head.name(), head.owner());
        // A built-in accepts any owner, so it would take "/title:Close" for its own.
        Signature<C> stuck = signature == null || signature.owner() == null ? catalog.stuck(head) : null;
        if (stuck != null) {
            return hint(text, head, "Expected a space behind the command's name.", stuck);
        }
        if (signature == null) {
            return unknown(text, head);
        }
        if (head.namesTwoOwners()) {
            return unclear(text, head, Code.INVALID, "Expected the mention and the command to name the same owner.");
        }
        List<Option> options = signature.options();
        return new Arguments(text, options, Words.of(text, head.end(), options)).read(signature, head.owner(), users);
    }

    /**
     * What could stand at the cursor: commands, option names or values. Only the text before it counts.
     *
     * @param cursor in code points from 0; one outside the text counts as its nearer end
     */
    public Suggestions<C> suggest(String text, int cursor) {
        int position = Math.max(0, Math.min(cursor, text.codePointCount(0, text.length())));
        String typed = text.substring(0, text.offsetByCodePoints(0, position));
        Head head = Head.of(typed, mentions);
        if (head != null && head.end() == typed.length()) {
            return new Suggestions<>(typed.codePointCount(0, head.start()), commandsFor(head), null);
        }
        Signature<C> signature = head == null ? null : catalog.find(head.name(), head.owner());
        return head == null || signature == null
                ? new Suggestions<>(position, List.of(), null)
                : Completion.of(typed, head.end(), signature, users);
    }

    /** The line that {@link #parse} reads as this invocation. */
    public String print(Parsed.Invocation<C> invocation) {
        Signature<C> signature = invocation.signature();
        StringBuilder line = new StringBuilder(
                invocation.owner() == null
                        ? catalog.spelling(signature)
                        : "/" + signature.name() + "@" + invocation.owner());
        for (OptionValue given : invocation.options()) {
            Option option = signature.options().get(Option.indexOf(signature.options(), given.name()));
            String value = given.value();
            // A free value can be spelt like the name of a choice with another value.
            boolean readsBack = TypedValues.canonical(option, value, users).equals(value);
            line.append(' ').append(given.name()).append(':');
            line.append(readsBack ? Quotes.ifNeeded(value) : "=" + Quotes.always(value));
        }
        return line.toString();
    }

    /** A value as one word of a line, in quotes if it needs them: for inserting what an owner suggested. */
    public static String quote(String value) {
        return Quotes.ifNeeded(value);
    }

    private Parsed<C> unknown(String text, Head head) {
        List<Signature<C>> shared = catalog.named(head.name());
        if (head.owner() == null && !shared.isEmpty()) {
            String example = catalog.spelling(shared.get(0));
            return unclear(
                    text, head, Code.REQUIRED, "Expected an owner, as in " + example + ": several have this name.");
        }
        Signature<C> nearest = catalog.nearest(head);
        return nearest == null ? new Parsed.Message<>() : hint(text, head, "Expected a command's name.", nearest);
    }

    private Parsed<C> hint(String text, Head head, String expected, Signature<C> meant) {
        return unclear(text, head, Code.UNKNOWN_MEMBER, expected + " Did you mean " + catalog.spelling(meant) + "?");
    }

    private Parsed<C> unclear(String text, Head head, Code code, String detail) {
        return new Parsed.Unclear<>(Arguments.fault(text, head.start(), code, detail));
    }

    private List<Item> commandsFor(Head head) {
        List<Item> items = new ArrayList<>();
        for (Signature<C> signature : catalog.all()) {
            String owner = signature.owner();
            if (!signature.answersTo(head.mentioned())) {
                continue;
            }
            if (signature.name().startsWith(head.word())) {
                String text = head.mentioned() == null ? catalog.spelling(signature) : "/" + signature.name();
                items.add(new Item(text, signature.description()));
            } else if (owner != null && (owner + ":" + signature.name()).startsWith(head.word())) {
                items.add(new Item("/" + owner + ":" + signature.name(), signature.description()));
            }
        }
        Signature<C> nearest = items.isEmpty() ? catalog.nearest(head) : null;
        return nearest == null ? items : List.of(new Item(catalog.spelling(nearest), nearest.description()));
    }
}
