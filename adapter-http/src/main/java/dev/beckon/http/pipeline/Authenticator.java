package dev.beckon.http.pipeline;

import dev.beckon.app.Caller;
import java.util.UUID;

/** Finds who holds a bearer token. */
@FunctionalInterface
public interface Authenticator {
    /**
     * The holder of the token.
     *
     * @throws dev.beckon.app.Refusal if it is unknown or has ended
     */
    Caller authenticate(String bearerToken, UUID correlationId);
}
