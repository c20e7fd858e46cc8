package dev.beckon.domain.trigger;

import org.jspecify.annotations.Nullable;

/**
 * The result of the {@link Check} that you ran.
 *
 * @param reason the code of a denial, such as {@code no_grant}; codes of your own pass through settling
 */
public record Verdict(boolean allowed, @Nullable String reason) {

    /** The check passed. */
    public static final Verdict ALLOWED = new Verdict(true, null);

    /** The check failed, for a reason that must not be blank. */
    public static Verdict denied(String reason) {
        return new Verdict(false, reason);
    }
}
