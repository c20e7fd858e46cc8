package dev.beckon.server.support;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import dev.beckon.server.postgres.EmbeddedPostgres;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.LoggerFactory;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;

/**
 * A database of one test, on the one PostgreSQL of this JVM. That is the server named by {@code database.url} (with
 * {@code database.user} and {@code database.password}, as system properties or {@code BECKON_*} variables), or else a
 * container where Docker runs, or else the embedded one.
 */
public record TestDatabase(String name) implements AutoCloseable {
    private static final Set<String> LIVE = ConcurrentHashMap.newKeySet();
    private static final Server SERVER = Server.find();
    private static final ExecutorService DROPPER = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "drop-test-databases");
        thread.setDaemon(true);
        return thread;
    });

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            LIVE.forEach(TestDatabase::drop);
            SERVER.stop().run();
        }));
    }

    /** An empty one. */
    public static TestDatabase create() {
        return copyOf("template0");
    }

    /** Another with the same content. Nobody may be connected to this one. */
    public TestDatabase copy() {
        return copyOf(name);
    }

    public String url() {
        return SERVER.url().replaceFirst("(//[^/]*/)[^?]*", "$1" + name);
    }

    public String user() {
        return SERVER.user();
    }

    public String password() {
        return SERVER.password();
    }

    /** The configuration keys that point a node at it. */
    public Map<String, String> keys() {
        return Map.of("database.url", url(), "database.user", user(), "database.password", password());
    }

    /** Direct SQL, on a new connection for each handle. */
    public Jdbi jdbi() {
        return Jdbi.create(url(), user(), password());
    }

    /** Drops it in the background, since a drop waits for a checkpoint. */
    @Override
    public void close() {
        DROPPER.execute(() -> drop(name));
    }

    private static TestDatabase copyOf(String template) {
        String name = "beckon_test_" + UUID.randomUUID().toString().replace("-", "");
        SERVER.execute("create database " + name + " template " + template);
        LIVE.add(name);
        return new TestDatabase(name);
    }

    private static synchronized void drop(String name) {
        if (LIVE.remove(name)) {
            SERVER.execute("drop database " + name + " with (force)");
        }
    }

    private record Server(String url, String user, String password, Runnable stop) {
        static Server find() {
            // Its search for Docker logs an error where there is none.
            ((Logger) LoggerFactory.getLogger("org.testcontainers.dockerclient")).setLevel(Level.OFF);
            if (!given("url").isEmpty()) {
                return new Server(given("url"), given("user"), given("password"), () -> {});
            }
            if (DockerClientFactory.instance().isDockerAvailable()) {
                PostgreSQLContainer container = new PostgreSQLContainer("postgres:18").withCommand("-N", "300");
                container.start();
                return new Server(
                        container.getJdbcUrl(), container.getUsername(), container.getPassword(), container::stop);
            }
            // Kept between runs, which saves unpacking the programs and making a cluster.
            EmbeddedPostgres own = EmbeddedPostgres.start(Path.of("target", "test-data"));
            return new Server(own.url(), EmbeddedPostgres.USER, own.password(), own::close);
        }

        void execute(String sql) {
            Jdbi.create(url, user, password).useHandle(handle -> handle.execute(sql));
        }

        private static String given(String part) {
            String variable = "BECKON_DATABASE_" + part.toUpperCase(Locale.ROOT);
            return System.getProperty("database." + part, System.getenv().getOrDefault(variable, ""));
        }
    }
}
