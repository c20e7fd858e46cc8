package dev.beckon.app.runs;

import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.domain.run.Ending;
import dev.beckon.domain.run.Offer;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.run.RunState;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Ends the work that was unfinished in a backup. It may have been done since, so no agent may get it again. */
public final class Restoration {
    private static final Ending RESTORED = new Ending(RunState.FAILED, "restored");
    private static final int AT_ONCE = 64;

    private final UnitOfWork work;
    private final RunBook book;

    /** For a store on which no node runs yet. */
    public Restoration(UnitOfWork work, RunBook book) {
        this.work = work;
        this.book = book;
    }

    /** Fails every active run and its pending follow-ups, and audits the restore. */
    public void failUnfinishedRuns() {
        Arrays.stream(RunState.values()).filter(RunState::isActive).forEach(this::failAll);
        work.write(Needs.NONE, tx -> {
            Journal.ofSystem(tx).allowed("instance.restore", Ref.INSTANCE, Details.none());
            return true;
        });
    }

    private void failAll(RunState state) {
        for (List<Run> runs = next(state, null);
                !runs.isEmpty();
                runs = next(state, runs.get(runs.size() - 1).id())) {
            runs.stream()
                    .map(run -> work.submit(Needs.run(run.id()), tx -> fail(Journal.ofSystem(tx), run)))
                    .toList()
                    .forEach(UnitOfWork::await);
        }
    }

    private List<Run> next(RunState state, @Nullable UUID before) {
        return work.current().chat().runs(state, before, AT_ONCE);
    }

    private Run fail(Journal journal, Run unfinished) {
        Run run = unfinished;
        // Follow-ups go first, or they would open the next run.
        for (Offer followUp : unfinished.followUps()) {
            run = book.withdraw(journal, run, followUp, RESTORED);
        }
        return book.withdraw(journal, run, run.invocation(), RESTORED);
    }
}
