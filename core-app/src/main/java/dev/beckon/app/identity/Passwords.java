package dev.beckon.app.identity;

import dev.beckon.app.Refusal;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.model.Credential;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.PasswordHasher;
import dev.beckon.domain.text.FieldError;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Hashes and compares passwords, on the caller's thread. */
public final class Passwords {
    private final PasswordHasher hasher;
    private final int minChars;

    /** Takes the shortest length from the settings. */
    public Passwords(PasswordHasher hasher, Settings settings) {
        this.hasher = hasher;
        this.minChars = settings.get(AppKeys.PASSWORD_MIN_CHARS);
    }

    Optional<FieldError> fault(String password) {
        return password.codePointCount(0, password.length()) >= minChars
                ? Optional.empty()
                : Optional.of(FieldError.of(
                        "/password",
                        FieldError.Code.TOO_SHORT,
                        "A password needs at least " + minChars + " characters."));
    }

    /** Refuses a password that is too short. */
    String hash(String password) {
        Refusal.unlessValid(fault(password).stream().toList());
        return hasher.hash(password);
    }

    /** Without a stored hash it works as long as with one, so that the time tells nothing about a handle. */
    boolean matches(String password, @Nullable String hash) {
        if (hash == null) {
            hasher.hash(password);
            return false;
        }
        return hasher.matches(password, hash);
    }

    /** Stores a new hash, and ends the person's sessions but for one. */
    static void replace(DirectoryTx tx, UUID personId, String hash, @Nullable UUID keptSession) {
        tx.change().putPassword(personId, hash);
        tx.change()
                .removeCredentials(
                        tx.lists().credentials(personId, Credential.Kind.SESSION, null, Integer.MAX_VALUE).stream()
                                .map(Credential::id)
                                .filter(id -> !id.equals(keptSession))
                                .toList());
    }
}
