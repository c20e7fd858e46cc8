package dev.beckon.domain.command;

import dev.beckon.domain.text.FieldError.Code;
import dev.beckon.domain.text.Texts;
import org.jspecify.annotations.Nullable;

/** The rule for a value of each type, and the ways to break it. Choices, values and typed lines all use it. */
enum ValueFault {
    NO_LINE(Code.INVALID, "one line without control characters or marks of writing direction"),
    NO_TEXT(Code.INVALID, "text without control characters or marks of writing direction"),
    NO_INTEGER(Code.INVALID_FORMAT, "a whole number in plain decimal that fits 64 bits"),
    NO_BOOLEAN(Code.INVALID_ENUM, "true or false"),
    NO_CHOICE(Code.INVALID_ENUM, "one of the choices"),
    NO_USER(Code.INVALID_FORMAT, "a user"),
    FILE(Code.NOT_ENABLED, "no value, as files are not enabled"),
    TWICE(Code.INVALID, "each value only once");

    final Code code;
    final String expected;

    ValueFault(Code code, String expected) {
        this.code = code;
        this.expected = expected;
    }

    static @Nullable ValueFault of(Option option, String value, UserSyntax users) {
        return switch (option.type()) {
            case STRING, INTEGER -> ofChoice(option.type(), value);
            case TEXT -> Texts.displayLines("", value).isEmpty() ? null : NO_TEXT;
            case BOOLEAN -> value.equals("true") || value.equals("false") ? null : NO_BOOLEAN;
            case CHOICE -> option.autocomplete() ? ofLine(value) : offered(option, value) ? null : NO_CHOICE;
            case USER -> ofLine(value) == null && value.equals(users.idOf(value)) ? null : NO_USER;
            case FILE -> FILE;
        };
    }

    static @Nullable ValueFault ofChoice(OptionType type, String value) {
        if (type == OptionType.INTEGER) {
            return value.equals(TypedValues.integer(value)) ? null : NO_INTEGER;
        }
        return ofLine(value);
    }

    String detail(Option option) {
        return "For " + option.name() + ", expected " + expected + ".";
    }

    private static @Nullable ValueFault ofLine(String value) {
        return Texts.display("", value).isEmpty() ? null : NO_LINE;
    }

    private static boolean offered(Option option, String value) {
        for (Choice choice : option.choices()) {
            if (choice.value().equals(value)) {
                return true;
            }
        }
        return false;
    }
}
