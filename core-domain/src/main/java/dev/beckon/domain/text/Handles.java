package dev.beckon.domain.text;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Handles and their mentions. A handle is 1 to 32 of {@code a-z 0-9 . _ -}, and starts and ends with a letter or digit.
 */
public final class Handles {
    /** The most characters that a handle can have. */
    public static final int MAX_LENGTH = 32;

    private Handles() {}

    /** Whether this is a handle as it is stored: in lower case and without the {@code @}. */
    public static boolean isValid(String handle) {
        return !handle.isEmpty() && end(handle, 0) == handle.length() && handle.equals(handle.toLowerCase(Locale.ROOT));
    }

    /**
     * The handles that plain text mentions: in lower case, each once, in order. The {@code @} of a mail address or a
     * path mentions nobody. This knows no markup, so leave out code and quotes before you call it.
     */
    public static List<String> mentionedIn(String text) {
        int at = text.indexOf('@');
        if (at < 0) {
            return List.of();
        }
        Set<String> handles = new LinkedHashSet<>();
        for (; at >= 0; at = text.indexOf('@', at + 1)) {
            Mention mention = at > 0 && joins(text.charAt(at - 1)) ? null : MentionSyntax.HANDLE.at(text, at);
            if (mention != null) {
                handles.add(mention.target());
            }
        }
        return List.copyOf(handles);
    }

    /**
     * The index behind the handle that is typed at {@code start}, in any letter case, or {@code start} if none is.
     * Trailing punctuation belongs to the sentence.
     */
    static int end(String text, int start) {
        int end = start;
        for (int i = start; i < text.length() && isHandleCharacter(text.charAt(i)); i++) {
            if (isLetterOrDigit(text.charAt(i))) {
                end = i + 1;
            }
        }
        return end > start && end - start <= MAX_LENGTH && isLetterOrDigit(text.charAt(start)) ? end : start;
    }

    private static boolean joins(char before) {
        return isHandleCharacter(before) || before == '@' || before == '/';
    }

    private static boolean isHandleCharacter(char c) {
        return isLetterOrDigit(c) || c == '.' || c == '_' || c == '-';
    }

    private static boolean isLetterOrDigit(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    }
}
