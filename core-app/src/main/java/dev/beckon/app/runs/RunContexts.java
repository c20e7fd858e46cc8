package dev.beckon.app.runs;

import dev.beckon.app.Caller;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.gate.Site;
import dev.beckon.app.model.Message;
import dev.beckon.app.model.Payload;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Resource;
import dev.beckon.domain.command.OptionValue;
import dev.beckon.domain.run.Cause;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.trigger.Origin;
import dev.beckon.domain.trigger.TriggerKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives an agent what it needs to answer: the trigger, and the talk around it. */
public final class RunContexts {
    private final UnitOfWork work;
    private final Runs runs;

    /** Reads from that store; asking for a context counts as a heartbeat of the run. */
    public RunContexts(UnitOfWork work, Runs runs) {
        this.work = work;
        this.runs = runs;
    }

    /** The context of an active run, for its agent, as it stands now. */
    public RunContext get(Caller caller, UUID runId) {
        runs.heartbeat(caller, runId);
        // The heartbeat has just brought this node up to date.
        View view = work.latest();
        Gate gate = new Gate(view, caller);
        Run run = gate.run(Action.RUN_CONTEXT_READ, runId);
        Recheck.Refused refused = Transitions.refusalToContinue(view, run);
        if (refused != null) {
            throw refused.toAgent();
        }
        Site site = gate.thread(Action.READ, run.threadId());
        int limit = site.entry().historyBackfillLimit();
        Optional<Message> parent =
                Optional.ofNullable(site.thread().parentMessageId()).flatMap(view.rows()::message);
        List<Message> before = parent.filter(it -> gate.allows(Action.READ, Resource.Place.of(site.channel())))
                .map(it -> view.chat().history(it.threadId(), it.seq(), limit))
                .orElse(List.of());
        Map<UUID, Boolean> authorized = new HashMap<>();
        Function<Message, Item> item = message -> item(view, run, message, authorized);
        return new RunContext(
                runId,
                Optional.ofNullable(run.invocation().cause().messageId())
                        .flatMap(id -> parent.filter(it -> it.id().equals(id))
                                .or(() -> view.rows().message(id)))
                        .map(item)
                        .orElse(null),
                command(view, run),
                parent.map(item).orElse(null),
                view.chat().history(run.threadId(), view.headSeq() + 1, limit).stream()
                        .map(item)
                        .toList(),
                before.stream().map(item).toList(),
                site.channel().settingsVersion());
    }

    private static @Nullable TriggerCommand command(View view, Run run) {
        if (run.invocation().cause().commandId() == null) {
            return null;
        }
        var told = (Payload.Invocation)
                view.events().at(List.of(run.invocation().seq())).get(0).payload();
        return new TriggerCommand(Objects.requireNonNull(told.commandName()), Objects.requireNonNull(told.options()));
    }

    private static Item item(View view, Run run, Message message, Map<UUID, Boolean> authorized) {
        UUID author = message.author().id();
        Boolean pending = run.followUp(message.id()).isPresent() ? true : null;
        if (author.equals(run.agentId())) {
            return new Item(message, Role.ASSISTANT, Trust.SELF, null);
        }
        if (message.id().equals(run.invocation().cause().messageId())) {
            return new Item(message, Role.USER, Trust.TRIGGER, null);
        }
        boolean mayInvoke = authorized.computeIfAbsent(author, id -> {
            Cause asIf = new Cause(TriggerKind.MESSAGE, message.id(), id, message.threadId(), true);
            return Recheck.ask(view, Action.RUN_CONTINUE, asIf, run.agentId(), run.channelId()) == null;
        });
        return new Item(
                message,
                message.origin() == Origin.HUMAN ? Role.USER : Role.OTHER,
                mayInvoke ? Trust.AUTHORIZED : Trust.UNVERIFIED,
                pending);
    }

    /**
     * What a run is about. It never holds the prompt.
     *
     * @param threadContext the thread's newest messages, oldest first, without anchors
     * @param channelContext those before the parent message, if the agent may read the channel
     */
    public record RunContext(
            UUID runId,
            @Nullable Item triggerMessage,
            @Nullable TriggerCommand triggerCommand,
            @Nullable Item parentMessage,
            List<Item> threadContext,
            List<Item> channelContext,
            long settingsVersion) {}

    /**
     * A message, with how far the agent may rely on it.
     *
     * @param pending true on a follow-up that is not yet absorbed, else null
     */
    public record Item(
            Message message,
            Role role,
            Trust trust,
            @Nullable Boolean pending) {}

    /** The command that opened the run, as it was called then. */
    public record TriggerCommand(String name, List<OptionValue> options) {}

    /** Who speaks: a person, the run's agent, or another agent or app. */
    public enum Role {
        USER,
        ASSISTANT,
        OTHER
    }

    /** {@code authorized} means that the author could invoke this agent here now. */
    public enum Trust {
        TRIGGER,
        AUTHORIZED,
        SELF,
        UNVERIFIED
    }
}
