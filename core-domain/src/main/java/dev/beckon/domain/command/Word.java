package dev.beckon.domain.command;

/**
 * One value of a line, with the name in front of it, if any. All positions are indexes into the line.
 *
 * @param option the index of the option that it names or nearly names, or -1
 * @param value without its quotes
 */
record Word(Kind kind, int option, int start, int valueStart, int end, String value, Quoting quoting) {
    enum Kind {
        BARE,
        NAMED,
        /** Named with {@code :=}, so the value is not turned into a canonical one. */
        EXACT,
        MISSPELT
    }

    enum Quoting {
        NONE,
        CLOSED,
        /** A quote that nothing closes. The word then ends at the next space, and the value keeps the quote. */
        OPEN
    }

    boolean lacksValue() {
        return valueStart == end;
    }
}
