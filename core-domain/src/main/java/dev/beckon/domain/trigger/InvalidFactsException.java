package dev.beckon.domain.trigger;

import org.jspecify.annotations.Nullable;

/** Facts that are missing or cannot be true together. The message names the field and never repeats a value. */
public final class InvalidFactsException extends IllegalArgumentException {
    private final String field;
    private final String detail;

    InvalidFactsException(String field, String detail) {
        super(field + " " + detail);
        this.field = field;
        this.detail = detail;
    }

    /** The record component at fault, such as {@code threadOperator}. */
    public String field() {
        return field;
    }

    /** The message without the field's name, such as {@code is required}. */
    public String detail() {
        return detail;
    }

    static <T> T required(@Nullable T value, String field) {
        if (value == null) {
            throw new InvalidFactsException(field, "is required");
        }
        return value;
    }

    /** Platforms send an empty string for an absent id, and two absent ids must not count as the same one. */
    static void requireId(@Nullable Object id, String field) {
        if ("".equals(required(id, field))) {
            throw new InvalidFactsException(field, "must not be empty");
        }
    }
}
