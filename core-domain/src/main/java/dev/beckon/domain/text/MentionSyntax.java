package dev.beckon.domain.text;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How a chat writes the mention of one person or bot. */
@FunctionalInterface
public interface MentionSyntax {
    /** {@code @handle}, in any letter case. */
    MentionSyntax HANDLE = MentionSyntax::handle;

    /**
     * <code>&lt;&#64;id&gt;</code>, <code>&lt;&#64;!id&gt;</code> and <code>&lt;&#64;id|label&gt;</code>, as Slack and
     * Discord send them. Roles, groups and broadcasts are no such mentions.
     */
    MentionSyntax PLATFORM = MentionSyntax::platform;

    /** The mention that starts exactly at {@code index}, if any. What stands before it is not looked at. */
    @Nullable
    Mention at(String text, int index);

    private static @Nullable Mention handle(String text, int index) {
        int end = text.startsWith("@", index) ? Handles.end(text, index + 1) : index;
        return end > index + 1 ? new Mention(text.substring(index + 1, end).toLowerCase(Locale.ROOT), end) : null;
    }

    private static @Nullable Mention platform(String text, int index) {
        if (!text.startsWith("<@", index)) {
            return null;
        }
        int start = text.startsWith("!", index + 2) ? index + 3 : index + 2;
        int idEnd = start;
        while (idEnd < text.length() && Character.isLetterOrDigit(text.charAt(idEnd))) {
            idEnd++;
        }
        int close = idEnd;
        if (text.startsWith("|", idEnd)) {
            // Stopping at the next opening bracket keeps a search of the whole text linear.
            while (close < text.length() && "<>\n".indexOf(text.charAt(close)) < 0) {
                close++;
            }
        }
        return idEnd > start && text.startsWith(">", close)
                ? new Mention(text.substring(start, idEnd), close + 1)
                : null;
    }
}
