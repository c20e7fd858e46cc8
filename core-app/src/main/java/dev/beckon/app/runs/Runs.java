package dev.beckon.app.runs;

import dev.beckon.app.Caller;
import dev.beckon.app.Content;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Message;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.Ref;
import dev.beckon.app.model.RunView;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.run.Ending;
import dev.beckon.domain.run.Offer;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.run.RunLimits;
import dev.beckon.domain.run.RunState;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.trigger.TriggerState;
import java.util.UUID;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What agents and people do with a run. Each call gives the run as it is afterwards. */
public final class Runs {
    private final UnitOfWork work;
    private final RunBook book;
    private final RunLimits limits;
    private final int maxBytes;

    /** Takes the lease and the size of a draft from the settings. */
    public Runs(UnitOfWork work, RunBook book, Settings settings) {
        this.work = work;
        this.book = book;
        this.limits = AppKeys.runLimits(settings);
        this.maxBytes = settings.get(AppKeys.MESSAGE_MAX_BYTES);
    }

    /** For its agent, and for all who can read its thread. */
    public RunView get(Caller caller, UUID id) {
        View view = work.current();
        return RunBook.show(view, new Gate(view, caller).run(Action.READ, id));
    }

    /** Renews the lease. The answer says whether the agent is to stop. */
    public RunView heartbeat(Caller caller, UUID id) {
        return Transitions.write(work, id, tx -> RunBook.show(tx, heartbeat(new Gate(tx, caller), id)));
    }

    /** The same, as a part of another unit of work. */
    Run heartbeat(Gate gate, UUID id) {
        return operate(gate, id, (journal, run) -> run.heardFrom(journal.tx().now(), limits));
    }

    /** Lets a running run wait for a follow-up, without a lease. Asking again changes nothing. */
    public RunView awaitInput(Caller caller, UUID id) {
        return operate(
                caller,
                id,
                (journal, run) -> run.state() == RunState.WAITING_INPUT
                        ? run
                        : run.awaitingInput(journal.tx().now()));
    }

    /** Takes a pending follow-up into a running run, after the check again. Doing it twice changes nothing. */
    public RunView absorb(Caller caller, UUID id, UUID messageId) {
        return operate(caller, id, (journal, run) -> {
            Tx tx = journal.tx();
            Offer offer = run.followUp(messageId).orElse(null);
            if (offer == null) {
                Message message = tx.rows()
                        .message(messageId)
                        .filter(it -> id.equals(it.runId()))
                        .orElseThrow(Refusal::notFound);
                if (message.triggerState() != TriggerState.FOLLOWUP_DELIVERED) {
                    throw Refusal.of(
                            Refusal.Code.INVALID_STATE_TRANSITION, "This message is no pending follow-up of the run.");
                }
                return run.heardFrom(tx.now(), limits);
            }
            Run after = run.absorbed(offer, tx.now(), limits);
            Transitions.refuseIf(tx, book.admit(journal, Recheck.Stage.ABSORB, run, offer));
            RunBook.mark(journal, offer, TriggerState.FOLLOWUP_DELIVERED, null, id);
            return after;
        });
    }

    /** Shows the answer so far to those who have the thread open. It is not kept. */
    public RunView draft(Caller caller, UUID id, String contentMd) {
        Content.check(contentMd, maxBytes);
        return operate(caller, id, (journal, run) -> {
            Run after = run.working(journal.tx().now(), limits);
            new Gate(journal.tx(), caller).thread(Action.MESSAGE_CREATE, run.threadId());
            journal.signal(
                    EventType.RUN_PROGRESS,
                    journal.scope(run.channelId(), run.threadId()),
                    Ref.Kind.RUN.of(id),
                    null,
                    new Payload.Draft(id, run.threadId(), contentMd));
            return after;
        });
    }

    /** Ends it. The same end again changes nothing. */
    public RunView finish(Caller caller, UUID id, RunState state, @Nullable String reason) {
        return operate(
                caller,
                id,
                (journal, run) -> run.finished(state, reason, journal.tx().now()));
    }

    /** Stops it for a person, with the follow-ups accepted so far. */
    public RunView cancel(Caller caller, UUID id) {
        return work.write(Needs.run(id), tx -> cancel(new Gate(tx, caller), id));
    }

    /** The same, as a part of another unit of work. */
    public RunView cancel(Gate gate, UUID id) {
        Journal journal = gate.journal();
        Run run = gate.run(Action.RUN_CANCEL, id);
        for (Offer followUp : run.followUps()) {
            run = book.withdraw(journal, run, followUp, new Ending(RunState.CANCELLED, Ending.USER_CANCELLED));
        }
        Run alone = run;
        return RunBook.show(
                journal.tx(),
                book.record(
                        journal,
                        alone,
                        Transitions.refusing(() -> alone.cancelled(
                                Ending.USER_CANCELLED, journal.tx().now()))));
    }

    /** Counts a message of the calling agent in that thread as a reply of its run. */
    public void countReply(Gate gate, UUID id, UUID threadId) {
        Run run = gate.run(Action.RUN_OPERATE, id);
        if (!run.threadId().equals(threadId)) {
            throw Refusal.invalid(
                    "/run_id", FieldError.Code.INVALID, "The run lives in another thread; reply in its thread_id.");
        }
        book.record(
                gate.journal(),
                run,
                Transitions.refusing(() -> run.replied(gate.view().now(), limits)));
    }

    private RunView operate(Caller caller, UUID id, BiFunction<Journal, Run, Run> change) {
        return Transitions.write(work, id, tx -> RunBook.show(tx, operate(new Gate(tx, caller), id, change)));
    }

    private Run operate(Gate gate, UUID id, BiFunction<Journal, Run, Run> change) {
        Run before = gate.run(Action.RUN_OPERATE, id);
        Run after = book.record(gate.journal(), before, change.apply(gate.journal(), before));
        if (after.state().isActive() && after.state() != RunState.QUEUED) {
            Transitions.stopIfRefused(book, gate.journal(), after);
        }
        return gate.view().rows().run(id).orElseThrow();
    }
}
