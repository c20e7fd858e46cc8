package dev.beckon.http.directory;

import dev.beckon.api.model.NewGrant;
import dev.beckon.api.routes.GrantsApi;
import dev.beckon.app.Caller;
import dev.beckon.app.Page;
import dev.beckon.app.directory.Granting;
import dev.beckon.domain.access.Grant;
import dev.beckon.domain.access.Level;
import dev.beckon.http.pipeline.Enums;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Who may do what, and where. */
public final class GrantRoutes implements GrantsApi<Caller> {
    private final Granting granting;

    /** Calls these use cases. */
    public GrantRoutes(Granting granting) {
        this.granting = granting;
    }

    @Override
    public Object listGrants(
            Caller caller, @Nullable UUID subjectId, @Nullable UUID targetId, @Nullable String cursor, Integer limit) {
        return granting.list(caller, subjectId, targetId, new Page.Request(cursor, limit));
    }

    @Override
    public Object createGrant(Caller caller, NewGrant body) {
        return granting.create(
                caller,
                new Granting.NewGrant(
                        body.subjectId(),
                        Boolean.TRUE.equals(body.everyone()),
                        Enums.as(Grant.TargetKind.class, body.targetKind()),
                        body.targetId(),
                        Enums.as(Level.class, body.level()),
                        Boolean.TRUE.equals(body.manage()),
                        body.expiresAt()));
    }

    @Override
    public void revokeGrant(Caller caller, UUID id) {
        granting.revoke(caller, id);
    }
}
