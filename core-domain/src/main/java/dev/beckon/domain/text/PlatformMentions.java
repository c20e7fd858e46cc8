package dev.beckon.domain.text;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The users that a Slack or Discord message mentions, written {@code <@id>}, {@code <@!id>} or {@code <@id|label>}.
 * Roles, groups and broadcasts are nobody. Neither is a mention in code or a quote: that shows what someone else said.
 *
 * <p>An id that starts with a digit is Discord's, where a backslash escapes and inline code may span lines. Any other is
 * read as on Slack, which has neither.
 */
public final class PlatformMentions {
    private static final String FENCE = "```";

    private PlatformMentions() {}

    /** The ids in the text as the platform delivers it: each once, in order. */
    public static List<String> idsIn(String text) {
        Map<Integer, String> byIndex = new TreeMap<>();
        collect(text, false, byIndex);
        collect(text, true, byIndex);
        return byIndex.values().stream().distinct().toList();
    }

    private static void collect(String text, boolean discord, Map<Integer, String> byIndex) {
        boolean lineStart = true;
        boolean quoted = false;
        for (int i = 0; i < text.length(); i = next(text, i, discord, quoted)) {
            char c = text.charAt(i);
            if (lineStart && startsQuote(text, i, 3)) {
                break;
            }
            quoted = c != '\n' && (quoted || (lineStart && startsQuote(text, i, 1)));
            lineStart = c == '\n' || (lineStart && c == ' ');
            Mention mention = c == '<' && !quoted ? MentionSyntax.PLATFORM.at(text, i) : null;
            if (mention != null && Character.isDigit(mention.target().charAt(0)) == discord) {
                byIndex.put(i, mention.target());
            }
        }
    }

    /**
     * One mark quotes a line, and three the rest of the message. Slack escapes the mark. Discord does not, and wants a
     * space behind it.
     */
    private static boolean startsQuote(String text, int i, int marks) {
        return text.startsWith("&gt;".repeat(marks), i) || text.startsWith(">".repeat(marks) + " ", i);
    }

    /** Steps over one character, an escape or a whole piece of code. A mark that nothing closes is plain text. */
    private static int next(String text, int i, boolean discord, boolean quoted) {
        if (discord && text.startsWith("\\", i) && !text.startsWith("\\\n", i)) {
            return i + 2;
        }
        if (text.startsWith(FENCE, i)) {
            int close = text.indexOf(FENCE, i + FENCE.length());
            return (close == -1 ? i : close) + FENCE.length();
        }
        return text.startsWith("`", i) ? endOfInlineCode(text, i, discord && !quoted) : i + 1;
    }

    /** Only as many backticks as opened it close it, so a stray one does not pair with part of a fence. */
    private static int endOfInlineCode(String text, int start, boolean spansLines) {
        int opened = endOfBackticks(text, start);
        int i = opened;
        while (i < text.length() && (spansLines || text.charAt(i) != '\n')) {
            int end = endOfBackticks(text, i);
            if (end - i == opened - start) {
                return end;
            }
            i = Math.max(end, i + 1);
        }
        return opened;
    }

    private static int endOfBackticks(String text, int start) {
        int end = start;
        while (text.startsWith("`", end)) {
            end++;
        }
        return end;
    }
}
