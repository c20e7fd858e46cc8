package dev.beckon.app;

import dev.beckon.domain.access.Principal;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who makes a request, as far as its bearer token said on arrival. It grants nothing: every use case checks the
 * credential again, with the facts of its own moment.
 *
 * @param tokenHash finds the credential
 * @param correlationId names the request in logs, events and audit entries
 */
public record Caller(
        UUID principalId,
        Principal.Kind kind,
        String tokenHash,
        UUID correlationId,
        @Nullable IdempotencyKey idempotencyKey) {

    /** The same caller, asking for the request to take effect at most once. */
    public Caller with(IdempotencyKey key) {
        return new Caller(principalId, kind, tokenHash, correlationId, key);
    }

    @Override
    public String toString() {
        return "Caller[" + principalId + "]";
    }

    /**
     * A caller's name for one request.
     *
     * @param fingerprint a hash of the method, path and body, to tell a repeat from a reuse
     */
    public record IdempotencyKey(String key, String fingerprint) {}
}
