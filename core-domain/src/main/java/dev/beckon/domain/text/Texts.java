package dev.beckon.domain.text;

import dev.beckon.domain.text.FieldError.Code;
import java.util.Optional;

/** Which characters a text may hold. Each check gives the fault for the field at a pointer, or nothing. */
public final class Texts {
    private static final String UNSTORABLE = "Expected text without U+0000 or unpaired surrogates.";
    private static final String UNSAFE = "Expected text without control characters or marks of writing direction.";

    private Texts() {}

    /** The rule for every text: no U+0000 and no unpaired surrogate, since neither survives being stored. */
    public static Optional<FieldError> storable(String pointer, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (isUnstorable(text, i)) {
                return Optional.of(FieldError.of(pointer, Code.INVALID_CHARACTERS, UNSTORABLE));
            }
        }
        return Optional.empty();
    }

    /**
     * The rule for one line that is shown to people, such as a name: storable, and without control characters or marks
     * that turn the writing direction around. The joiner of emoji sequences passes.
     */
    public static Optional<FieldError> display(String pointer, String text) {
        return shown(pointer, text, false);
    }

    /** Like {@link #display}, but line feeds and tabs pass. */
    public static Optional<FieldError> displayLines(String pointer, String text) {
        return shown(pointer, text, true);
    }

    /** How many bytes the text takes in UTF-8, counted without encoding it. */
    public static long utf8Length(String text) {
        long bytes = text.length();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= 0x80) {
                bytes += c < 0x800 || Character.isSurrogate(c) ? 1 : 2;
            }
        }
        return bytes;
    }

    private static Optional<FieldError> shown(String pointer, String text, boolean lines) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean control = Character.isISOControl(c) && !(lines && (c == '\n' || c == '\t'));
            if (control || isDirectionMark(c)) {
                return Optional.of(FieldError.of(pointer, Code.INVALID_CHARACTERS, UNSAFE));
            }
        }
        return storable(pointer, text);
    }

    private static boolean isUnstorable(String text, int i) {
        char c = text.charAt(i);
        if (Character.isHighSurrogate(c)) {
            return i + 1 == text.length() || !Character.isLowSurrogate(text.charAt(i + 1));
        }
        return c == 0 || (Character.isLowSurrogate(c) && (i == 0 || !Character.isHighSurrogate(text.charAt(i - 1))));
    }

    private static boolean isDirectionMark(char c) {
        return c == 0x061C
                || c == 0x200E
                || c == 0x200F
                || (c >= 0x202A && c <= 0x202E)
                || (c >= 0x2066 && c <= 0x2069);
    }
}
