package dev.beckon.postgres.sql;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Enum constants as they are stored: by their name in lower case. */
final class Codes {
    private static final ClassValue<String[]> NAMES = new ClassValue<>() {
        @Override
        protected String[] computeValue(Class<?> type) {
            return Arrays.stream(type.getEnumConstants())
                    .map(constant -> ((Enum<?>) constant).name().toLowerCase(Locale.ROOT))
                    .toArray(String[]::new);
        }
    };

    private static final ClassValue<Map<String, Object>> CONSTANTS = new ClassValue<>() {
        @Override
        protected Map<String, Object> computeValue(Class<?> type) {
            return Arrays.stream(type.getEnumConstants())
                    .collect(Collectors.toMap(constant -> of((Enum<?>) constant), constant -> constant));
        }
    };

    private Codes() {}

    @SuppressWarnings("EnumOrdinal") // The index never leaves this process.
    static String of(Enum<?> constant) {
        return NAMES.get(constant.getDeclaringClass())[constant.ordinal()];
    }

    static <E extends Enum<E>> E parse(Class<E> type, String code) {
        return type.cast(Objects.requireNonNull(CONSTANTS.get(type).get(code), type.getName()));
    }
}
