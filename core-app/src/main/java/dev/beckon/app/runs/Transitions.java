package dev.beckon.app.runs;

import dev.beckon.app.Refusal;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.run.InvalidTransition;
import dev.beckon.domain.run.Run;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the use cases that move a run have in common. */
final class Transitions {
    private Transitions() {}

    /** Runs a unit on a run. */
    static <T> T write(UnitOfWork work, UUID runId, Function<Tx, T> unit) {
        return work.write(Needs.run(runId), tx -> refusing(() -> unit.apply(tx)));
    }

    /** Turns a transition that the state machine does not allow into its refusal. */
    static <T> T refusing(Supplier<T> transition) {
        try {
            return transition.get();
        } catch (InvalidTransition invalid) {
            throw Refusal.of(Refusal.Code.INVALID_STATE_TRANSITION, String.valueOf(invalid.getMessage()));
        }
    }

    /** Refuses the agent's call, and keeps what the refusal did to the run. */
    static void refuseIf(Tx tx, Recheck.@Nullable Refused refused) {
        if (refused != null) {
            tx.keep();
            throw refused.toAgent();
        }
    }

    /** Why a run may not go on, if it may not. */
    static Recheck.@Nullable Refused refusalToContinue(View view, Run run) {
        return Recheck.askToContinue(view, run.invocation().cause().personId(), run.agentId(), run.channelId());
    }

    /** Asks the agent of a started run to stop if the run has lost its right, and gives that refusal. */
    static Recheck.@Nullable Refused stopIfRefused(RunBook book, Journal journal, Run run) {
        Recheck.Refused refused = refusalToContinue(journal.tx(), run);
        if (refused != null && !run.progress().isStopping()) {
            journal.as(journal.tx()
                            .directory()
                            .knownPrincipal(run.invocation().cause().personId()))
                    .denied(
                            Action.RUN_CONTINUE.code(),
                            Ref.Kind.RUN.of(run.id()),
                            refused.denial().code(),
                            Details.none().id("agent_id", run.agentId()));
            book.record(
                    journal, run, run.cancelled(refused.reason(), journal.tx().now()));
        }
        return refused;
    }
}
