package dev.beckon.http.pipeline;

import org.jspecify.annotations.Nullable;

/** Turns a constant of a generated enum into the one of that name in the use cases' enum. */
public final class Enums {
    private Enums() {}

    /** For a member that is required. */
    public static <E extends Enum<E>> E as(Class<E> type, Enum<?> given) {
        return Enum.valueOf(type, given.name());
    }

    /** For one that may be left out. */
    public static <E extends Enum<E>> @Nullable E orNull(Class<E> type, @Nullable Enum<?> given) {
        return given == null ? null : as(type, given);
    }

    /** For one that has a default. */
    public static <E extends Enum<E>> E orElse(E byDefault, @Nullable Enum<?> given) {
        return given == null ? byDefault : as(byDefault.getDeclaringClass(), given);
    }
}
