package dev.beckon.app.identity;

import dev.beckon.app.Caller;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Details;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.Keyring;
import dev.beckon.app.port.SigningKey;
import dev.beckon.app.port.TokenSigner;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** The keys that sign invocation tokens. All nodes share them. */
public final class SigningKeys {
    private final UnitOfWork work;
    private final TokenSigner signer;
    private final Duration tokenTtl;

    /** Takes from the settings how long a former key's tokens can live. */
    public SigningKeys(UnitOfWork work, TokenSigner signer, Settings settings) {
        this.work = work;
        this.signer = signer;
        this.tokenTtl = settings.get(AppKeys.TOKEN_TTL);
    }

    /** Makes the first key, unless this or another node already has. */
    public void ensure() {
        if (work.current().directory().keyring().keys().isEmpty()) {
            SigningKey key = signer.newKey();
            work.writeDirectory(tx -> {
                if (tx.directory().keyring().keys().isEmpty()) {
                    tx.change().rotate(key, tx.now());
                }
                return true;
            });
        }
    }

    /** Signs with a new key from now on. The former one stays published until its tokens have expired. */
    public Jwks rotate(Caller caller) {
        SigningKey key = signer.newKey();
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            gate.require(Action.KEY_ROTATE);
            tx.change().rotate(key, tx.now().plus(tokenTtl));
            gate.journal().allowed(Action.KEY_ROTATE, Ref.INSTANCE, Details.none());
            return published(tx);
        });
    }

    /** The public keys, for anybody. */
    public Jwks published() {
        return published(work.current());
    }

    private static Jwks published(View view) {
        Keyring ring = view.directory().keyring();
        return new Jwks(
                ring.instanceId(),
                ring.published(view.now()).stream()
                        .map(key -> new Jwk("OKP", "Ed25519", "EdDSA", "sig", key.kid(), key.publicKey()))
                        .toList());
    }

    /**
     * A JSON Web Key Set.
     *
     * @param issuer the {@code iss} of every token
     */
    public record Jwks(UUID issuer, List<Jwk> keys) {}

    /** A public key as RFC 8037 writes it. */
    public record Jwk(String kty, String crv, String alg, String use, String kid, String x) {}
}
