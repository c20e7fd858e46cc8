package dev.beckon.app.config;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A configuration key: its name, its default as a user would write it, and how to read a value.
 *
 * @param parser throws {@link IllegalArgumentException} with what it expects, never with the value
 */
public record Key<T>(String name, String defaultText, String description, Function<String, T> parser) {
    private static final Pattern DURATION = Pattern.compile("([1-9][0-9]{0,8}) ?(ms|s|m|h|d)");
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,6}) ?(?:([kmgt])?b)?");
    private static final Duration LONGEST = Duration.ofDays(36_500);
    private static final Map<String, ChronoUnit> UNITS = Map.of(
            "ms", ChronoUnit.MILLIS,
            "s", ChronoUnit.SECONDS,
            "m", ChronoUnit.MINUTES,
            "h", ChronoUnit.HOURS,
            "d", ChronoUnit.DAYS);

    /** A whole number between two bounds, both allowed. */
    public static Key<Integer> number(String name, int byDefault, int min, int max, String description) {
        return new Key<>(name, Integer.toString(byDefault), description, text -> {
            long value = text.matches("[0-9]{1,10}") ? Long.parseLong(text) : Long.MIN_VALUE;
            if (value < min || value > max) {
                throw new IllegalArgumentException("a whole number from " + min + " to " + max);
            }
            return (int) value;
        });
    }

    /** A whole number of at least 1. */
    public static Key<Integer> count(String name, int byDefault, String description) {
        return number(name, byDefault, 1, Integer.MAX_VALUE, description);
    }

    /** A length of time above zero, such as {@code 500ms}, {@code 30s}, {@code 5m}, {@code 12h} or {@code 30d}. */
    public static Key<Duration> duration(String name, String byDefault, String description) {
        return new Key<>(name, byDefault, description, Key::parseDuration);
    }

    /** A length of time, or {@code off}, which is the default. */
    public static Key<Optional<Duration>> durationOrOff(String name, String description) {
        return new Key<>(
                name,
                "off",
                description,
                text -> text.equalsIgnoreCase("off") ? Optional.empty() : Optional.of(parseDuration(text)));
    }

    /** A number of bytes, such as {@code 500 kB}, {@code 100 MB} or {@code 2 GB}. */
    public static Key<Long> size(String name, String byDefault, String description) {
        return new Key<>(name, byDefault, description, text -> {
            Matcher matcher = SIZE.matcher(text.toLowerCase(Locale.ROOT));
            if (!matcher.matches()) {
                throw new IllegalArgumentException("a size such as 500 kB, 100 MB or 2 GB");
            }
            int thousands = matcher.group(2) == null ? 0 : 1 + "kmgt".indexOf(matcher.group(2));
            return Long.parseLong(matcher.group(1)) * (long) Math.pow(1000, thousands);
        });
    }

    /** Either {@code true} or {@code false}. */
    public static Key<Boolean> flag(String name, boolean byDefault, String description) {
        return new Key<>(name, Boolean.toString(byDefault), description, text -> {
            if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
                throw new IllegalArgumentException("true or false");
            }
            return Boolean.parseBoolean(text);
        });
    }

    /** The name of one constant of an enum, in any letter case. */
    public static <E extends Enum<E>> Key<E> choice(String name, E byDefault, String description) {
        E[] all = byDefault.getDeclaringClass().getEnumConstants();
        return new Key<>(
                name,
                lowerCase(byDefault),
                description,
                text -> Arrays.stream(all)
                        .filter(constant -> constant.name().equalsIgnoreCase(text))
                        .findAny()
                        .orElseThrow(() -> new IllegalArgumentException(Arrays.stream(all)
                                .map(Key::lowerCase)
                                .collect(Collectors.joining(", ", "one of ", "")))));
    }

    /** Any text; an empty one means that the key is not set, which is the default. */
    public static Key<Optional<String>> optionalText(String name, String description) {
        return new Key<>(name, "", description, text -> Optional.of(text).filter(value -> !value.isEmpty()));
    }

    private static Duration parseDuration(String text) {
        Matcher matcher = DURATION.matcher(text.toLowerCase(Locale.ROOT));
        Duration value =
                matcher.matches() ? Duration.of(Long.parseLong(matcher.group(1)), UNITS.get(matcher.group(2))) : null;
        if (value == null || value.compareTo(LONGEST) > 0) {
            throw new IllegalArgumentException("a length of time such as 500ms, 30s, 5m, 12h or 30d, up to 100 years");
        }
        return value;
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
