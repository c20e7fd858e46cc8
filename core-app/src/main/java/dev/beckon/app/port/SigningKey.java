package dev.beckon.app.port;

/**
 * An Ed25519 key pair for invocation tokens.
 *
 * @param publicKey the 32 bytes in base64url without padding, as the {@code x} of a JWK
 * @param privateKey the 32 bytes in the same form
 */
public record SigningKey(String kid, String publicKey, String privateKey) {
    @Override
    public String toString() {
        return "SigningKey[" + kid + "]";
    }
}
