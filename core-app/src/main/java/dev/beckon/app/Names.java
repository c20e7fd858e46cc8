package dev.beckon.app;

import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.Texts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The check for what people call things: display names, the names of spaces, channels and tokens, and titles. */
public final class Names {
    private Names() {}

    /** What is wrong with a name; nothing if none is given. */
    public static List<FieldError> faults(String pointer, @Nullable String name) {
        if (name == null) {
            return List.of();
        }
        return name.codePoints().allMatch(Names::isInvisible)
                ? List.of(FieldError.of(
                        pointer, FieldError.Code.TOO_SHORT, "It needs a character that is not white space."))
                : Texts.display(pointer, name).stream().toList();
    }

    private static boolean isInvisible(int c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }
}
