package dev.beckon.postgres.sql;

import dev.beckon.app.config.Key;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The configuration keys of the storage. */
public final class DatabaseKeys {
    // The driver would take it for a part of the host, the database or the user, and errors would quote it.
    private static final Pattern MISPLACED_PASSWORD =
            Pattern.compile("(?i)^[^/]*//[^/?]*@|^[^?]*password=|^[^?]*\\?.*[?;, ]password=");

    public static final Key<Optional<String>> URL = new Key<>(
            "database.url",
            "",
            "A JDBC URL such as `jdbc:postgresql://db.example.com/beckon`, of PostgreSQL 15 to 18. Without it, Beckon runs its own.",
            text -> {
                if (!text.isEmpty() && !text.startsWith("jdbc:postgresql:")) {
                    throw new IllegalArgumentException("a JDBC URL such as jdbc:postgresql://db.example.com/beckon");
                }
                if (MISPLACED_PASSWORD.matcher(text).find()) {
                    throw new IllegalArgumentException(
                            "a URL whose user and password, if any, stand at its end as ?user=NAME&password=SECRET");
                }
                return Optional.of(text).filter(url -> !url.isEmpty());
            });
    public static final Key<Optional<String>> USER =
            Key.optionalText("database.user", "The role, unless the URL names it.");
    public static final Key<Optional<String>> PASSWORD =
            Key.optionalText("database.password", "Its password, unless the URL has it.");
    public static final Key<Integer> POOL_SIZE = Key.number(
            "database.pool_size",
            10,
            2,
            1000,
            "The most connections for reads. A node has two more, for its writer and to hear the others.");
    public static final Key<Duration> CONNECT_TIMEOUT = Key.duration(
            "database.connect_timeout",
            "5s",
            "How long to wait for a connection, or to learn the result of a commit that was cut off.");
    public static final Key<Duration> SOCKET_TIMEOUT =
            Key.duration("database.socket_timeout", "60s", "How long to wait for the answer to a statement.");
    public static final Key<Duration> FROZEN_AFTER = Key.duration(
            "database.frozen_after",
            "5s",
            "A node that holds the head row and is silent this long loses it. Others wait twice as long for the row.");
    public static final Key<Duration> POLL_INTERVAL = Key.duration(
            "database.poll_interval",
            "1s",
            "How often a node looks for the writes of others, in case a notification was lost.");
    public static final Key<Integer> QUEUE_SIZE = Key.count(
            "writer.queue_size",
            4096,
            "How many units of work may wait for the writer. Beyond that the answer is 503.");
    public static final Key<Integer> BATCH_SIZE =
            Key.count("writer.batch_size", 128, "The most units of work in one commit.");
    public static final Key<Integer> CACHE_SIZE = Key.count(
            "directory.cache_size",
            200_000,
            "How many principals, grants, channels and the like a node keeps in memory. A large command counts as many.");
    public static final Key<Integer> TAIL_BYTES =
            Key.count("event.tail_bytes", 16 << 20, "About how much of the newest events a node keeps in memory.");

    public static final Key<Duration> IDEMPOTENCY_RETENTION =
            Key.duration("idempotency.retention", "24h", "How long the answer to an `Idempotency-Key` is kept.");
    public static final Key<Optional<Duration>> MESSAGE_RETENTION = Key.durationOrOff(
            "message.retention",
            "Messages and ended runs older than this are deleted for good, and their `client_msg_id` is free again.");
    public static final Key<Optional<Duration>> AUDIT_RETENTION =
            Key.durationOrOff("audit.retention", "Audit entries older than this are deleted for good.");
    public static final Key<Duration> PRUNE_INTERVAL =
            Key.duration("retention.check_interval", "1m", "How often a node deletes what has outlived its retention.");
    public static final Key<Integer> PRUNE_STEP =
            Key.count("retention.step_rows", 1000, "The most rows that one of its transactions deletes.");

    /** Every key above. */
    public static final List<Key<?>> ALL = List.of(
            URL,
            USER,
            PASSWORD,
            POOL_SIZE,
            CONNECT_TIMEOUT,
            SOCKET_TIMEOUT,
            FROZEN_AFTER,
            POLL_INTERVAL,
            QUEUE_SIZE,
            BATCH_SIZE,
            CACHE_SIZE,
            TAIL_BYTES,
            IDEMPOTENCY_RETENTION,
            MESSAGE_RETENTION,
            AUDIT_RETENTION,
            PRUNE_INTERVAL,
            PRUNE_STEP);

    private DatabaseKeys() {}
}
