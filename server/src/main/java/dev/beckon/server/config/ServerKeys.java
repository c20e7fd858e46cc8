package dev.beckon.server.config;

import dev.beckon.app.config.Key;
import java.util.List;
import java.util.Optional;
import org.slf4j.event.Level;

/** The configuration keys of the program itself. */
public final class ServerKeys {
    /** Where Beckon's own PostgreSQL lives. */
    public static final Key<String> DATA_DIR = new Key<>(
            "data.dir",
            "beckon-data",
            "The folder of Beckon's own PostgreSQL. Not used when `database.url` is set.",
            ServerKeys::parseFolder);

    /** The free space below which talk is refused. */
    public static final Key<Long> MIN_FREE = Key.size(
            "storage.min_free",
            "100 MB",
            "With less free space in `data.dir`, new messages and commands get 503. Not used when `database.url` is set.");

    /** The password of the first owner. */
    public static final Key<Optional<String>> OWNER_PASSWORD = Key.optionalText(
            "owner.password",
            "The password that the first start gives `owner`. Without one, a random password is printed once.");

    /** The least level that is logged. */
    public static final Key<Level> LOG_LEVEL = Key.choice(
            "log.level", Level.INFO, "What is logged to standard error: `error`, `warn`, `info`, `debug` or `trace`.");

    /** The memory cost of Argon2id. */
    public static final Key<Integer> HASH_MEMORY_KIB = Key.number(
            "auth.hash_memory_kib",
            19_456,
            8,
            1_048_576,
            "The memory of one Argon2id password hash. Stored hashes keep the cost that they were made with.");

    /** The time cost of Argon2id. */
    public static final Key<Integer> HASH_ITERATIONS =
            Key.number("auth.hash_iterations", 2, 1, 100, "The passes of one Argon2id password hash.");

    /** How many hashes run at once. */
    public static final Key<Integer> MAX_CONCURRENT_HASHES = Key.number(
            "auth.max_concurrent_hashes",
            0,
            0,
            1024,
            "The password hashes that one node computes at once. 0 means half of its processors.");

    /** How many requests may wait for their turn to hash. */
    public static final Key<Integer> MAX_WAITING_HASHES = Key.number(
            "auth.max_waiting_hashes",
            64,
            0,
            10_000,
            "The requests that may wait for their turn to hash a password. Further ones get 503.");

    /** Every key of this class. */
    public static final List<Key<?>> ALL = List.of(
            DATA_DIR,
            MIN_FREE,
            OWNER_PASSWORD,
            LOG_LEVEL,
            HASH_MEMORY_KIB,
            HASH_ITERATIONS,
            MAX_CONCURRENT_HASHES,
            MAX_WAITING_HASHES);

    private ServerKeys() {}

    private static String parseFolder(String text) {
        if (text.isBlank()) {
            throw new IllegalArgumentException("the path of a folder");
        }
        // No shell has expanded a value in a file, or one after an equals sign.
        return text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text;
    }
}
