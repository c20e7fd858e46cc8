package dev.beckon.domain.access;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A level, and perhaps {@code manage}, on a target and all below it.
 *
 * @param subjectId null exactly when it is for every active person
 * @param targetId null exactly when the target is the instance
 */
public record Grant(
        UUID id,
        @Nullable UUID subjectId,
        boolean everyone,
        TargetKind targetKind,
        @Nullable UUID targetId,
        Level level,
        boolean manage,
        @Nullable Instant expiresAt,
        Instant createdAt,
        @Nullable Instant revokedAt) {

    /** Whether it counts at that time. */
    public boolean isValidAt(Instant now) {
        return revokedAt == null && (expiresAt == null || now.isBefore(expiresAt));
    }

    /** A copy that no longer counts. */
    public Grant revoked(Instant now) {
        return new Grant(id, subjectId, everyone, targetKind, targetId, level, manage, expiresAt, createdAt, now);
    }

    /** Where a grant applies. */
    public enum TargetKind {
        INSTANCE,
        SPACE,
        CHANNEL
    }
}
