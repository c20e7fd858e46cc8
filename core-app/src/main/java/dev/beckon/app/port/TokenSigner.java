package dev.beckon.app.port;

import java.util.List;
import java.util.Optional;

/** Signs and reads invocation tokens. Never call {@link #sign} or {@link #verify} inside a unit of work. */
public interface TokenSigner {
    /** A new random key pair with an id of its own. */
    SigningKey newKey();

    /** A compact JWS with {@code alg} EdDSA, {@code typ} agent-invocation+jwt and the key's {@code kid}. */
    String sign(SigningKey key, InvocationClaims claims);

    /** The claims of a token that one of the keys signed, expired or not; empty for any other text. */
    Optional<InvocationClaims> verify(List<SigningKey> keys, String token);
}
