package dev.beckon.server.config;

import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Key;
import dev.beckon.app.config.Settings;
import dev.beckon.http.HttpKeys;
import dev.beckon.postgres.sql.DatabaseKeys;
import dev.beckon.server.cli.Failure;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The texts given for keys, in layers: each later one wins. It has no {@code toString}, since some are secrets.
 */
public final class Configuration {
    /** Every key of every module. */
    public static final List<Key<?>> KEYS = Stream.of(ServerKeys.ALL, HttpKeys.ALL, DatabaseKeys.ALL, AppKeys.ALL)
            .<Key<?>>flatMap(List::stream)
            .toList();

    private final Map<String, String> texts;

    private Configuration(Map<String, String> texts) {
        this.texts = texts;
    }

    /** Every key at its default. */
    public static Configuration defaults() {
        return new Configuration(Map.of());
    }

    /** The name of a key in the environment: {@code http.host} is {@code BECKON_HTTP_HOST}. */
    public static String variableOf(Key<?> key) {
        return "BECKON_" + key.name().toUpperCase(Locale.ROOT).replace('.', '_');
    }

    /** Lays texts over these by key name. */
    public Configuration with(Map<String, String> layer) {
        Map<String, String> merged = new HashMap<>(texts);
        merged.putAll(layer);
        return new Configuration(merged);
    }

    /** Lays one text over these. */
    public Configuration with(Key<?> key, Object value) {
        return with(Map.of(key.name(), value.toString()));
    }

    /** Lays the variables that name a key over these. An empty variable counts as not set. */
    public Configuration withEnvironment(Map<String, String> environment) {
        Map<String, String> layer = new HashMap<>();
        for (Key<?> key : KEYS) {
            // A variable filled from a file often brings that file's line ending along.
            String text = environment.getOrDefault(variableOf(key), "").replaceFirst("[\r\n]+$", "");
            if (!text.isEmpty()) {
                layer.put(key.name(), text);
            }
        }
        return with(layer);
    }

    /**
     * Checks and reads every value.
     *
     * @throws Failure that names an unknown key, or the key of a bad value
     */
    public Settings settings() {
        try {
            Settings settings = new Settings(KEYS, texts);
            AppKeys.check(settings);
            return settings;
        } catch (IllegalArgumentException fault) {
            throw new Failure(Failure.oneLine(fault));
        }
    }
}
