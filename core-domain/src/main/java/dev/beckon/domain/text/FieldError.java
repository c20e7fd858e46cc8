package dev.beckon.domain.text;

import org.jspecify.annotations.Nullable;

/**
 * One faulty field of an input. It never repeats the submitted value, so it is safe to log and to show.
 *
 * @param pointer a JSON Pointer to the field, empty for the input as a whole
 * @param detail one sentence that says what was expected
 * @param position where the fault is in a typed text, in code points from 0
 */
public record FieldError(
        String pointer, Code code, String detail, @Nullable Integer position) {

    /** A fault of the field as a whole. */
    public static FieldError of(String pointer, Code code, String detail) {
        return new FieldError(pointer, code, detail, null);
    }

    /** The kinds of fault. The API shows their names in lower case. */
    public enum Code {
        REQUIRED,
        UNKNOWN_MEMBER,
        INVALID_TYPE,
        INVALID_FORMAT,
        INVALID_ENUM,
        TOO_LONG,
        TOO_SHORT,
        TOO_LARGE,
        TOO_SMALL,
        TOO_MANY_ITEMS,
        PATTERN_MISMATCH,
        INVALID,
        LIMIT_REACHED,
        NOT_ENABLED,
        DUPLICATE,
        INVALID_CHARACTERS,
        IS_COMMAND
    }
}
