package dev.beckon.app.runs;

import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.Units;
import dev.beckon.app.port.View;
import dev.beckon.domain.run.Ending;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.run.RunLimits;
import dev.beckon.domain.run.RunState;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Keeps threads from getting stuck: ends runs that are overdue, and stops those that have lost their right. */
public final class Deadlines {
    private final UnitOfWork work;
    private final RunBook book;
    private final RunLimits limits;

    /** Takes the deadlines from the settings. */
    public Deadlines(UnitOfWork work, RunBook book, Settings settings) {
        this.work = work;
        this.book = book;
        this.limits = AppKeys.runLimits(settings);
    }

    /**
     * Looks at every run that could be affected, and returns once all changes are durable. Any number of nodes may
     * do this at once, since each unit judges its run anew.
     *
     * @param awakeSince the end of this node's last outage
     */
    public void enforce(View view, Instant awakeSince) {
        List<Run> due = view.chat().runsToWatch(view.now().minus(limits.queuedMaxAge())).stream()
                .filter(run -> Ending.due(run, view.now(), awakeSince, limits).isPresent()
                        || (isStarted(run) && Transitions.refusalToContinue(view, run) != null))
                .toList();
        Units.each(work, due, run -> Needs.run(run.id()), (tx, seen) -> {
            Run run = tx.rows().run(seen.id()).orElseThrow();
            Journal journal = Journal.ofSystem(tx);
            Ending ending = Ending.due(run, tx.now(), awakeSince, limits).orElse(null);
            if (ending != null) {
                book.record(journal, run, run.ended(ending, tx.now()));
            } else if (isStarted(run)) {
                Transitions.stopIfRefused(book, journal, run);
            }
            return Optional.empty();
        });
    }

    private static boolean isStarted(Run run) {
        return run.state().isActive()
                && run.state() != RunState.QUEUED
                && !run.progress().isStopping();
    }
}
