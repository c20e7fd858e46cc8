package dev.beckon.domain.command;

/** What an option takes. Every value is a string, in the one canonical form of its type. */
public enum OptionType {
    /** One line of display text. */
    STRING,
    /** Like {@link #STRING}, with line feeds and tabs. */
    TEXT,
    /** A signed 64-bit number in decimal, without a plus sign or leading zeros. */
    INTEGER,
    /** {@code true} or {@code false}. */
    BOOLEAN,
    /** The value of one of the option's choices, or any line if the option has autocomplete. */
    CHOICE,
    /** A person's id, as your {@link UserSyntax} gives it. */
    USER,
    /** May be defined, but every value is refused as not enabled. */
    FILE;

    boolean takesChoices() {
        return this == STRING || this == INTEGER || this == CHOICE;
    }

    boolean takesRest() {
        return this == STRING || this == TEXT;
    }
}
