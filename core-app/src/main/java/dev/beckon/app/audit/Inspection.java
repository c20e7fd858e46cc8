package dev.beckon.app.audit;

import dev.beckon.app.Caller;
import dev.beckon.app.Page;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.model.AuditEntry;
import dev.beckon.app.model.RunView;
import dev.beckon.app.port.ChatLists;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.app.runs.RunBook;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.run.RunState;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What owners can look up about the whole instance. None of it holds a message's text. */
public final class Inspection {
    private final UnitOfWork work;

    /** Reads from that store. */
    public Inspection(UnitOfWork work) {
        this.work = work;
    }

    /** The audit log, newest first. */
    public Page<AuditEntry> audit(Caller caller, AuditEntry.Filter filter, Page.Request page) {
        return page.of(asOwner(caller).lists().audit(filter, page.id(), page.fetch()), AuditEntry::id);
    }

    /** The runs of all channels, newest first. */
    public Page<RunView> runs(Caller caller, @Nullable RunState state, Page.Request page) {
        View view = asOwner(caller);
        List<Run> runs = view.chat().runs(state, page.id(), page.fetch());
        view.directory()
                .prefetch(runs.stream()
                        .map(run -> run.invocation().cause().personId())
                        .collect(Collectors.toSet()));
        return page.of(runs.stream().map(run -> RunBook.show(view, run)).toList(), RunView::id);
    }

    /** How often messages were rejected, by reason; in the last day unless a time is given. */
    public Page<ChatLists.Rejections> rejections(Caller caller, @Nullable Instant since) {
        View view = asOwner(caller);
        return Page.whole(view.chat().rejections(since == null ? view.now().minus(Duration.ofDays(1)) : since));
    }

    private View asOwner(Caller caller) {
        View view = work.current();
        new Gate(view, caller).require(Action.INSTANCE_INSPECT);
        return view;
    }
}
