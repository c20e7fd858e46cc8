package dev.beckon.http.audit;

import dev.beckon.api.model.AuditDecision;
import dev.beckon.api.model.ResourceKind;
import dev.beckon.api.model.RunState;
import dev.beckon.api.routes.AuditApi;
import dev.beckon.app.Caller;
import dev.beckon.app.Page;
import dev.beckon.app.audit.Inspection;
import dev.beckon.app.model.AuditEntry;
import dev.beckon.app.model.Ref;
import dev.beckon.http.pipeline.Enums;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The audit log, all runs, and rejections. */
public final class AuditRoutes implements AuditApi<Caller> {
    private final Inspection inspection;

    /** Calls these use cases. */
    public AuditRoutes(Inspection inspection) {
        this.inspection = inspection;
    }

    @Override
    public Object listAuditEntries(
            Caller caller,
            @Nullable UUID principalId,
            @Nullable String action,
            @Nullable ResourceKind resourceKind,
            @Nullable UUID resourceId,
            @Nullable AuditDecision decision,
            @Nullable Instant from,
            @Nullable Instant to,
            @Nullable String cursor,
            Integer limit) {
        return inspection.audit(
                caller,
                new AuditEntry.Filter(
                        principalId,
                        action,
                        Enums.orNull(Ref.Kind.class, resourceKind),
                        resourceId,
                        Enums.orNull(AuditEntry.Decision.class, decision),
                        from,
                        to),
                new Page.Request(cursor, limit));
    }

    @Override
    public Object listRuns(Caller caller, @Nullable RunState state, @Nullable String cursor, Integer limit) {
        return inspection.runs(
                caller, Enums.orNull(dev.beckon.domain.run.RunState.class, state), new Page.Request(cursor, limit));
    }

    @Override
    public Object countRejections(Caller caller, @Nullable Instant since) {
        return inspection.rejections(caller, since);
    }
}
