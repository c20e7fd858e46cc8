package dev.beckon.app.config;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The values of all keys, checked once at the start. It has no {@code toString}, since some values are secrets. */
public final class Settings {
    private final Map<String, Object> values = new HashMap<>();

    /**
     * Reads the given texts by key name; a key without one has its default.
     *
     * @throws IllegalArgumentException with one line that names an unknown key, or the key of a bad value
     */
    public Settings(Collection<? extends Key<?>> keys, Map<String, String> given) {
        for (Key<?> key : keys) {
            try {
                values.put(key.name(), key.parser().apply(given.getOrDefault(key.name(), key.defaultText())));
            } catch (IllegalArgumentException expected) {
                throw new IllegalArgumentException(key.name() + " must be " + expected.getMessage(), expected);
            }
        }
        for (String name : given.keySet()) {
            if (!values.containsKey(name)) {
                throw new IllegalArgumentException(name + " is not a configuration key");
            }
        }
    }

    /** The value of a key that was among those given to the constructor. */
    @SuppressWarnings("unchecked") // The key's own parser made the value.
    public <T> T get(Key<T> key) {
        return (T) Objects.requireNonNull(values.get(key.name()), key.name());
    }
}
