package dev.beckon.domain.command;

import dev.beckon.domain.text.Handles;
import dev.beckon.domain.text.Mention;
import dev.beckon.domain.text.MentionSyntax;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The start of a line that may be a command: a slash and a word, after at most one mention.
 *
 * @param start the index of the slash
 * @param word all behind the slash, in lower case
 * @param qualifier the owner in {@code /owner:name} or {@code /name@owner}
 */
record Head(
        int start,
        int end,
        String word,
        String name,
        @Nullable String qualifier,
        @Nullable String mentioned) {

    static @Nullable Head of(String text, MentionSyntax mentions) {
        int start = skipInvisible(text, 0);
        Mention mention = mentions.at(text, start);
        if (mention != null) {
            boolean addressed = text.startsWith(",", mention.end()) || text.startsWith(":", mention.end());
            start = skipInvisible(text, addressed ? mention.end() + 1 : mention.end());
        }
        if (!text.startsWith("/", start)) {
            return null;
        }
        int end = Words.endOfWord(text, start);
        String word = visible(text.substring(start + 1, end)).toLowerCase(Locale.ROOT);
        String mentioned = mention == null ? null : mention.target();
        int colon = word.indexOf(':');
        if (colon != -1 && colon < word.length() - 1 && Handles.isValid(word.substring(0, colon))) {
            return new Head(start, end, word, word.substring(colon + 1), word.substring(0, colon), mentioned);
        }
        int at = word.indexOf('@');
        if (at > 0 && Handles.isValid(word.substring(at + 1))) {
            return new Head(start, end, word, word.substring(0, at), word.substring(at + 1), mentioned);
        }
        return new Head(start, end, word, word, null, mentioned);
    }

    @Nullable
    String owner() {
        return qualifier == null ? mentioned : qualifier;
    }

    boolean namesTwoOwners() {
        return qualifier != null && mentioned != null && !qualifier.equalsIgnoreCase(mentioned);
    }

    private static int skipInvisible(String text, int from) {
        int i = from;
        while (i < text.length() && (Words.isSpace(text.charAt(i)) || isFormat(text.codePointAt(i)))) {
            i = text.offsetByCodePoints(i, 1);
        }
        return i;
    }

    /** Pasted text carries invisible characters, which must not turn a command into a prompt. */
    private static String visible(String word) {
        StringBuilder kept = new StringBuilder(word.length());
        for (int i = 0; i < word.length(); i = word.offsetByCodePoints(i, 1)) {
            if (!isFormat(word.codePointAt(i))) {
                kept.appendCodePoint(word.codePointAt(i));
            }
        }
        return kept.toString();
    }

    private static boolean isFormat(int character) {
        // The soft hyphen is the first of them, so plain text needs no table.
        return character >= 0xAD && Character.getType(character) == Character.FORMAT;
    }
}
