package dev.beckon.domain.command;

/**
 * The double quotes of the world's keyboards. A closing quote ends a value only before a space or the end of the line,
 * and stands for itself when it is doubled.
 */
final class Quotes {
    private static final String LATIN = "\"“”„‟＂";

    private Quotes() {}

    /** The quotes that close this one in a well-formed text; empty if it is no opening quote. */
    static String closing(char opening) {
        return switch (opening) {
            case '"' -> "\"";
            case '“', '”', '„', '‟' -> "“”";
            case '«', '»' -> "«»";
            case '「' -> "」";
            case '『' -> "』";
            case '〝' -> "〞〟";
            case '＂' -> "＂";
            case '״' -> "״";
            default -> "";
        };
    }

    /** The quotes that close this one if no proper one follows: phones change quotes while a line is edited. */
    static String closingLoosely(char opening) {
        return LATIN.indexOf(opening) >= 0 ? LATIN : "";
    }

    /** The index of the quote that ends the value that starts at {@code from}, or -1. */
    static int end(String text, int from, String closing) {
        int i = from;
        while (i < text.length()) {
            char c = text.charAt(i++);
            if (closing.indexOf(c) >= 0) {
                if (i == text.length() || Words.isSpace(text.charAt(i))) {
                    return i - 1;
                }
                i += text.charAt(i) == c ? 1 : 0;
            }
        }
        return -1;
    }

    /** The value between two quotes. French sets its quotes off with spaces, which are no part of it. */
    static String between(String text, int opening, int closing) {
        int from = opening + 1;
        int to = closing;
        if (text.charAt(opening) == '«') {
            from = Words.skipSpace(text, from);
            to = Words.trimmedEnd(text, from, to);
        }
        String quote = text.substring(closing, closing + 1);
        return text.substring(from, to).replace(quote.repeat(2), quote);
    }

    /** The value as one word of a line, which reads back as that value and never as an option's name. */
    static String ifNeeded(String value) {
        boolean plain = !value.isEmpty()
                && closing(value.charAt(0)).isEmpty()
                && value.charAt(0) != '='
                && value.chars().noneMatch(c -> Words.isColon((char) c))
                && Words.endOfWord(value, 0) == value.length();
        return plain ? value : always(value);
    }

    static String always(String value) {
        return '"' + value.replace("\"", "\"\"") + '"';
    }
}
