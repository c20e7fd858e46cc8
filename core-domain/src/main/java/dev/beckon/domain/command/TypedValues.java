package dev.beckon.domain.command;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns what people type into canonical values. What it cannot turn stays as it is, for {@link ValueFault} to name. */
final class TypedValues {
    private TypedValues() {}

    static String canonical(Option option, String typed, UserSyntax users) {
        String other = switch (option.type()) {
            case STRING -> chosen(option, typed);
            case CHOICE -> chosenAsSeen(option, typed);
            case INTEGER -> integer(Words.visible(Objects.requireNonNullElse(chosen(option, typed), typed)));
            case TEXT -> withLineFeeds(typed);
            case BOOLEAN -> truth(Words.visible(typed));
            case USER -> users.idOf(Words.visible(typed));
            case FILE -> null;
        };
        return other == null ? typed : other;
    }

    static @Nullable String integer(String typed) {
        try {
            return Long.toString(Long.parseLong(typed.replace('−', '-')));
        } catch (NumberFormatException notAnInteger) {
            return null;
        }
    }

    static String withLineFeeds(String text) {
        return text.replace("\r\n", "\n");
    }

    /** A choice may hold invisible characters itself, such as the joiner of an emoji. */
    private static @Nullable String chosenAsSeen(Option option, String typed) {
        String value = chosen(option, typed);
        return value == null ? chosen(option, Words.visible(typed)) : value;
    }

    /** The exact spelling wins over another letter case, and a value over a name. */
    private static @Nullable String chosen(Option option, String typed) {
        String best = null;
        int bestRank = 0;
        for (Choice choice : option.choices()) {
            int rank = Math.max(likeness(choice.value(), typed), likeness(choice.name(), typed) - 1);
            if (rank > bestRank) {
                best = choice.value();
                bestRank = rank;
            }
        }
        return best;
    }

    private static int likeness(String defined, String typed) {
        return defined.equals(typed) ? 4 : defined.equalsIgnoreCase(typed) ? 2 : 0;
    }

    private static @Nullable String truth(String typed) {
        if (typed.equalsIgnoreCase("true") || typed.equalsIgnoreCase("yes")) {
            return "true";
        }
        return typed.equalsIgnoreCase("false") || typed.equalsIgnoreCase("no") ? "false" : null;
    }
}
