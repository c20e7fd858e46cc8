package dev.beckon.domain.command;

import dev.beckon.domain.command.Word.Kind;
import dev.beckon.domain.command.Word.Quoting;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Splits what follows a command's name into words, in one pass. It finds no faults; {@link Arguments} does. */
final class Words {
    private final String text;
    private final List<Option> options;

    /** The sets of quotes that a search did not find. Never searching for them again keeps the pass linear. */
    private final List<String> exhausted = new ArrayList<>();

    private Words(String text, List<Option> options) {
        this.text = text;
        this.options = options;
    }

    static List<Word> of(String text, int from, List<Option> options) {
        Words reader = new Words(text, options);
        List<Word> words = new ArrayList<>();
        for (int i = skipSpace(text, from); i < text.length(); ) {
            Word word = reader.wordAt(i);
            if (!isFormat(text.codePointAt(i)) || !visible(word.value()).isEmpty()) {
                words.add(word);
            }
            i = skipSpace(text, word.end());
        }
        return words;
    }

    static boolean isSpace(char c) {
        return Character.isWhitespace(c) || (c >= 0x85 && (c == 0x85 || Character.isSpaceChar(c)));
    }

    static boolean isColon(char c) {
        return c == ':' || c == '：';
    }

    /** Pasted text carries invisible characters, which must not turn a command into a prompt. */
    static String visible(String word) {
        StringBuilder kept = new StringBuilder(word.length());
        for (int i = 0; i < word.length(); i = word.offsetByCodePoints(i, 1)) {
            if (!isFormat(word.codePointAt(i))) {
                kept.appendCodePoint(word.codePointAt(i));
            }
        }
        return kept.toString();
    }

    static boolean isFormat(int character) {
        // The soft hyphen is the first of them, so plain text needs no table.
        return character >= 0xAD && Character.getType(character) == Character.FORMAT;
    }

    static boolean isInName(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '-';
    }

    static int endOfName(String text, int from) {
        int i = from;
        while (i < text.length() && isInName(text.charAt(i))) {
            i++;
        }
        return i;
    }

    static int skipSpace(String text, int from) {
        int i = from;
        while (i < text.length() && isSpace(text.charAt(i))) {
            i++;
        }
        return i;
    }

    static int endOfWord(String text, int from) {
        int i = from;
        while (i < text.length() && !isSpace(text.charAt(i))) {
            i++;
        }
        return i;
    }

    static int trimmedEnd(String text, int from, int to) {
        int i = to;
        while (i > from && isSpace(text.charAt(i - 1))) {
            i--;
        }
        return i;
    }

    private Word wordAt(int start) {
        int colon = colonOf(start);
        if (colon == -1) {
            return value(Kind.BARE, -1, start, start);
        }
        String key = key(start, colon);
        int option = Option.indexOf(options, key);
        if (option < 0) {
            for (int near = 0; near < options.size(); near++) {
                if (Typos.near(key, options.get(near).name())) {
                    return value(Kind.MISSPELT, near, start, start);
                }
            }
            return value(Kind.BARE, -1, start, start);
        }
        if (text.startsWith("=\"", colon + 1)) {
            return value(Kind.EXACT, option, start, colon + 2);
        }
        int valueStart = skipSpace(text, colon + 1);
        if (valueStart > colon + 1 && namesOption(valueStart)) {
            return new Word(Kind.NAMED, option, start, colon + 1, colon + 1, "", Quoting.NONE);
        }
        return value(Kind.NAMED, option, start, valueStart);
    }

    private Word value(Kind kind, int option, int start, int valueStart) {
        char first = valueStart < text.length() ? text.charAt(valueStart) : ' ';
        String closing = Quotes.closing(first);
        int quote = search(valueStart + 1, closing);
        if (quote == -1) {
            quote = search(valueStart + 1, Quotes.closingLoosely(first));
        }
        if (quote != -1) {
            String value = Quotes.between(text, valueStart, quote);
            return new Word(kind, option, start, valueStart, quote + 1, value, Quoting.CLOSED);
        }
        int end = endOfWord(text, valueStart);
        Quoting quoting = closing.isEmpty() ? Quoting.NONE : Quoting.OPEN;
        return new Word(kind, option, start, valueStart, end, text.substring(valueStart, end), quoting);
    }

    private int search(int from, String closing) {
        if (closing.isEmpty() || exhausted.contains(closing)) {
            return -1;
        }
        int end = Quotes.end(text, from, closing);
        if (end == -1) {
            exhausted.add(closing);
        }
        return end;
    }

    private boolean namesOption(int start) {
        int colon = colonOf(start);
        return colon != -1 && Option.indexOf(options, key(start, colon)) >= 0;
    }

    private String key(int start, int colon) {
        return text.substring(start, colon).toLowerCase(Locale.ROOT);
    }

    /** The colon behind what could be an option's name, or -1. */
    private int colonOf(int start) {
        int i = endOfName(text, start);
        return i < text.length() && isColon(text.charAt(i)) ? i : -1;
    }
}
