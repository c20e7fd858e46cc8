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
        String word = Words.visible(text.substring(start + 1, end)).toLowerCase(Locale.ROOT);
        return split(start, end, word, mention == null ? null : mention.target());
    }

    private static Head split(int start, int end, String word, @Nullable String mentioned) {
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

    /** The same without the punctuation of a sentence, as in {@code /stop!!}. A slash at the end makes a path. */
    Head unpunctuated() {
        int length = word.length();
        while (length > 0 && !Words.isInName(word.charAt(length - 1)) && word.charAt(length - 1) != '/') {
            length--;
        }
        return split(start, end, word.substring(0, length), mentioned);
    }

    /** The name that a value is stuck to, as in {@code /title:Close} or {@code /title"A b"}; else empty. */
    String stem() {
        int length = Words.endOfName(word, 0);
        boolean stuck = length < word.length()
                && (Words.isColon(word.charAt(length))
                        || !Quotes.closing(word.charAt(length)).isEmpty());
        return stuck ? word.substring(0, length) : "";
    }

    private static int skipInvisible(String text, int from) {
        int i = from;
        while (i < text.length() && (Words.isSpace(text.charAt(i)) || Words.isFormat(text.codePointAt(i)))) {
            i = text.offsetByCodePoints(i, 1);
        }
        return i;
    }
}
