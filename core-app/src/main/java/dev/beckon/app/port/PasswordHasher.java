package dev.beckon.app.port;

/** Slow, salted password hashing. Never call it inside a unit of work. */
public interface PasswordHasher {
    /** A self-describing hash with a new salt. */
    String hash(String password);

    /** Whether {@link #hash} made the hash from this password. */
    boolean matches(String password, String hash);
}
