package dev.beckon.app.identity;

import dev.beckon.app.Caller;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.gate.Refusals;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Denial;
import dev.beckon.domain.access.Principal;
import java.util.Optional;
import java.util.UUID;

/** Finds out who is calling. */
public final class Authentication {
    private final UnitOfWork work;

    /** Reads credentials from that store. */
    public Authentication(UnitOfWork work) {
        this.work = work;
    }

    /**
     * The caller behind a bearer token. A token that this node knows costs no query, since the use case checks it
     * again; any other is refused only by the newest facts.
     */
    public Caller authenticate(String bearerToken, UUID correlationId) {
        String hash = Secrets.hash(bearerToken);
        return find(work.latest(), hash, correlationId)
                .or(() -> find(work.current(), hash, correlationId))
                .orElseThrow(() -> Refusals.of(Denial.UNAUTHENTICATED));
    }

    /** The caller itself, by the newest facts. A route that has no use case calls this to check its caller. */
    public Principal me(Caller caller) {
        return new Gate(work.current(), caller).subject().principal();
    }

    private static Optional<Caller> find(View view, String hash, UUID correlationId) {
        return Gate.credential(view, hash)
                .map(credential -> view.directory().knownPrincipal(credential.principalId()))
                .map(principal -> new Caller(principal.id(), principal.kind(), hash, correlationId, null));
    }
}
