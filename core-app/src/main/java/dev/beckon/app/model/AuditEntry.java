package dev.beckon.app.model;

import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An administrative change or a refusal. It holds ids, codes and numbers, never a name or free text.
 *
 * @param principalId null for what Beckon did by itself, and for a sign-in with an unknown handle
 * @param count how many equal refusals it stands for
 */
public record AuditEntry(
        UUID id,
        Instant occurredAt,
        @Nullable UUID principalId,
        String action,
        Ref resource,
        Decision decision,
        @Nullable String reason,
        int count,
        Map<String, Object> details,
        @Nullable UUID correlationId) {

    /** Whether the action took place. */
    public enum Decision {
        ALLOW,
        DENY
    }

    /** What to look for; null matches all. The time runs from {@code from} to just before {@code to}. */
    public record Filter(
            @Nullable UUID principalId,
            @Nullable String action,
            Ref.@Nullable Kind resourceKind,
            @Nullable UUID resourceId,
            @Nullable Decision decision,
            @Nullable Instant from,
            @Nullable Instant to) {}
}
