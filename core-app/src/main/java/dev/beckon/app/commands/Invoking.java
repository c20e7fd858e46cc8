package dev.beckon.app.commands;

import dev.beckon.app.Caller;
import dev.beckon.app.Created;
import dev.beckon.app.Refusal;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.gate.Site;
import dev.beckon.app.journal.Idempotency;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.PrincipalRef;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.Metrics;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.Room;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.runs.RunBook;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Subject;
import dev.beckon.domain.command.Command;
import dev.beckon.domain.command.OptionValue;
import dev.beckon.domain.command.OptionValues;
import dev.beckon.domain.run.Cause;
import dev.beckon.domain.trigger.ActiveRun;
import dev.beckon.domain.trigger.CommandFacts;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.TriggerKind;
import dev.beckon.domain.trigger.Triggers;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Accepts a person's call of an agent's command: a control command becomes one event, and a model command a run. */
public final class Invoking {
    private final UnitOfWork work;
    private final RunBook book;
    private final PayloadLimit limit;
    private final Metrics metrics;
    private final Room room;

    /** Opens runs in that book. */
    public Invoking(UnitOfWork work, RunBook book, PayloadLimit limit, Metrics metrics, Room room) {
        this.work = work;
        this.book = book;
        this.limit = limit;
        this.metrics = metrics;
        this.room = room;
    }

    /** Checks the command, the thread, the rights and the values, in that order. */
    public Created<Accepted> invoke(
            Caller caller, UUID channelId, UUID commandId, @Nullable UUID threadId, List<OptionValue> given) {
        return work.write(Needs.thread(caller, threadId, null), tx -> {
            Gate gate = new Gate(tx, caller);
            return Idempotency.once(tx, caller, Accepted.class, () -> {
                Spot spot = Spot.find(gate, channelId, threadId);
                Command<UUID> command = spot.command(commandId);
                return invoke(spot, command, "/options", () -> {
                    OptionValues checked = OptionValues.check(command.options(), given, spot.users());
                    Refusal.unlessValid(checked.faults());
                    return checked.values();
                });
            });
        });
    }

    /**
     * The one path of every invocation, however it was written.
     *
     * @param pointer where the request has its values
     * @param values asked only once the rights allow, and throws their faults
     */
    Accepted invoke(Spot spot, Command<UUID> command, String pointer, Supplier<List<OptionValue>> values) {
        Journal journal = spot.gate().journal();
        Tx tx = journal.tx();
        Site site = spot.site(!command.control());
        UUID threadId = site.thread().id();
        Subject owner = Gate.absent(tx, command.ownerPrincipalId());
        ActiveRun<UUID> active = tx.rows()
                .activeRun(threadId)
                .map(run -> new ActiveRun<>(run.id(), run.agentId()))
                .orElse(null);
        Decision<UUID> decision = Triggers.decide(new CommandFacts<>(
                command.id(), threadId, owner.asAgentIn(site.channel(), tx.now()), command.control(), active));
        spot.authorize(Action.COMMAND_INVOKE, command, decision instanceof Decision.Reject);

        List<OptionValue> options = values.get();
        room.require();
        UUID runId = decision instanceof Decision.Control ? null : tx.newId();
        Accepted accepted =
                new Accepted(tx.newId(), command.id(), site.channel().id(), threadId, runId, true);
        Principal person = spot.gate().subject().principal();
        if (runId == null) {
            UUID ownRunId = active != null && active.agentId().equals(owner.id()) ? active.runId() : null;
            Payload told = new Payload.CommandInvoked(
                    accepted.invocationId,
                    command.id(),
                    command.name(),
                    true,
                    accepted.channelId,
                    threadId,
                    ownRunId,
                    PrincipalRef.of(person),
                    options);
            journal.emit(
                    EventType.COMMAND_INVOKED,
                    spot.scope(),
                    Ref.Kind.COMMAND.of(command.id()),
                    owner.id(),
                    limit.require(pointer, told));
        } else {
            if (site.thread().closed()) {
                journal.save(site.thread().withClosed(false));
            }
            Cause cause = new Cause(TriggerKind.COMMAND, command.id(), person.id(), threadId, true);
            book.open(
                    journal,
                    runId,
                    site,
                    owner.principal(),
                    cause,
                    told -> limit.require(pointer, told.of(accepted.invocationId, command, options)));
        }
        tx.afterCommit(() -> metrics.decided(decision.outcome(), null));
        return accepted;
    }

    /**
     * An invocation that is durably stored.
     *
     * @param runId the run of a model command
     * @param accepted always true, since a refusal is an error
     */
    public record Accepted(
            UUID invocationId,
            UUID commandId,
            UUID channelId,
            UUID threadId,
            @Nullable UUID runId,
            boolean accepted) {}
}
