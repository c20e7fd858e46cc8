package dev.beckon.domain.access;

import org.jspecify.annotations.Nullable;

/**
 * What a principal holds in one place.
 *
 * @param level null where it may not even read
 */
public record Rights(@Nullable Level level, boolean manage) {
    static final Rights NONE = new Rights(null, false);
    static final Rights WRITE = new Rights(Level.WRITE, false);
    static final Rights ALL = new Rights(Level.TRIGGER, true);

    /** Whether the level is at least that. */
    public boolean has(Level needed) {
        return level != null && level.compareTo(needed) >= 0;
    }

    /** Nothing subtracts: the higher level counts, and {@code manage} from either. */
    Rights and(Rights other) {
        return other.level == null ? this : new Rights(has(other.level) ? level : other.level, manage || other.manage);
    }

    /** The part of these rights that a principal of that kind can hold. */
    public Rights heldBy(Principal principal) {
        return principal.isPerson() ? this : new Rights(has(Level.WRITE) ? Level.WRITE : level, false);
    }
}
