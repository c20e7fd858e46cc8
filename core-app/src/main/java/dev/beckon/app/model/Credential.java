package dev.beckon.app.model;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A session or a token, without its secret.
 *
 * @param name what its maker called a token
 * @param expiresAt set on a session
 * @param stepUpUntil set on a session: until when its last password entry counts
 */
public record Credential(
        UUID id,
        UUID principalId,
        Kind kind,
        @Nullable String name,
        Instant createdAt,
        @Nullable Instant expiresAt,
        @Nullable Instant stepUpUntil) {

    /** Whether it still counts. */
    public boolean isValidAt(Instant now) {
        return expiresAt == null || now.isBefore(expiresAt);
    }

    /** A session comes from a password; a token is made for a program. */
    public enum Kind {
        SESSION,
        TOKEN
    }
}
