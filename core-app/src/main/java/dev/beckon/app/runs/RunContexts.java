package dev.beckon.app.runs;

import dev.beckon.app.Caller;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.gate.Site;
import dev.beckon.app.model.ChannelEntry;
import dev.beckon.app.model.Message;
import dev.beckon.app.model.Payload;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Resource;
import dev.beckon.domain.command.OptionValue;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.trigger.Origin;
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
        Core core = Transitions.write(work, runId, tx -> core(tx, caller, runId));
        // The lists are read beside the writer, up to the moment at which it allowed them.
        View view = work.latest();
        Run run = core.run;
        List<Message> history = view.chat()
                .history(
                        run.threadId(),
                        core.headSeq + 1,
                        core.readsChannel ? core.parent : null,
                        core.entry.historyBackfillLimit());
        Map<UUID, Boolean> authorized = new HashMap<>();
        Function<Message, Item> item = message -> item(view, run, message, authorized);
        return new RunContext(
                runId,
                Optional.ofNullable(core.trigger).map(item).orElse(null),
                command(view, run),
                Optional.ofNullable(core.parent).map(item).orElse(null),
                history.stream()
                        .filter(it -> it.threadId().equals(run.threadId()))
                        .map(item)
                        .toList(),
                history.stream()
                        .filter(it -> !it.threadId().equals(run.threadId()))
                        .map(item)
                        .toList(),
                core.entry.channel().settingsVersion());
    }

    /** Takes the single rows from the writer, which fetches most of them for the heartbeat anyway. */
    private Core core(Tx tx, Caller caller, UUID runId) {
        Gate gate = new Gate(tx, caller);
        runs.heartbeat(gate, runId);
        tx.keep();
        Run run = gate.run(Action.RUN_CONTEXT_READ, runId);
        Transitions.refuseIf(tx, Transitions.refusalToContinue(tx, run));
        Site site = gate.thread(Action.READ, run.threadId());
        return new Core(
                run,
                site.entry(),
                Optional.ofNullable(run.invocation().cause().messageId())
                        .flatMap(tx.rows()::message)
                        .orElse(null),
                Optional.ofNullable(site.thread().parentMessageId())
                        .flatMap(tx.rows()::message)
                        .orElse(null),
                gate.allows(Action.READ, Resource.Place.of(site.channel())),
                tx.headSeq());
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
        boolean mayInvoke = authorized.computeIfAbsent(
                author, id -> Recheck.askToContinue(view, id, run.agentId(), run.channelId()) == null);
        return new Item(
                message,
                message.origin() == Origin.HUMAN ? Role.USER : Role.OTHER,
                mayInvoke ? Trust.AUTHORIZED : Trust.UNVERIFIED,
                pending);
    }

    private record Core(
            Run run,
            ChannelEntry entry,
            @Nullable Message trigger,
            @Nullable Message parent,
            boolean readsChannel,
            long headSeq) {}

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
