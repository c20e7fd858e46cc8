package dev.beckon.domain.text;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The users that a Slack or Discord message mentions, written {@code <@id>}, {@code <@!id>} or {@code <@id|label>}.
 * Roles, groups and broadcasts are nobody. Neither is a mention in code or a quote: that shows what someone else said.
 */
public final class PlatformMentions {
    private static final List<String> CODE_MARKS = List.of("```", "``", "`");

    private PlatformMentions() {}

    /** The ids in the text as the platform delivers it: each once, in order. */
    public static List<String> idsIn(String text) {
        Set<String> ids = new LinkedHashSet<>();
        boolean lineStart = true;
        boolean quoted = false;
        for (int i = 0; i < text.length(); i = next(text, i)) {
            char c = text.charAt(i);
            if (lineStart && startsQuote(text, i, 3)) {
                break;
            }
            quoted = c != '\n' && (quoted || (lineStart && startsQuote(text, i, 1)));
            lineStart = c == '\n' || (lineStart && c == ' ');
            Mention mention = c == '<' && !quoted ? MentionSyntax.PLATFORM.at(text, i) : null;
            if (mention != null) {
                ids.add(mention.target());
            }
        }
        return List.copyOf(ids);
    }

    /**
     * One mark quotes a line, and three the rest of the message. Slack escapes the mark. Discord does not, and wants a
     * space behind it.
     */
    private static boolean startsQuote(String text, int i, int marks) {
        return text.startsWith("&gt;".repeat(marks), i) || text.startsWith(">".repeat(marks) + " ", i);
    }

    /** Steps over one character, or a whole piece of code. A mark that nothing closes is plain text. */
    private static int next(String text, int i) {
        for (String mark : CODE_MARKS) {
            if (text.startsWith(mark, i)) {
                int close = text.indexOf(mark, i + mark.length());
                return (close == -1 ? i : close) + mark.length();
            }
        }
        return i + 1;
    }
}
