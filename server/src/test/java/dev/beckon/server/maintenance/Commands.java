package dev.beckon.server.maintenance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.server.Node;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Outcome;
import dev.beckon.server.support.TestDatabase;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/** Runs the maintenance commands on a test's database, and looks at what they left. */
final class Commands {
    private Commands() {}

    static Outcome on(TestDatabase database, Object... words) {
        List<String> arguments =
                new ArrayList<>(Arrays.stream(words).map(Object::toString).toList());
        database.keys().forEach((key, value) -> arguments.addAll(List.of("--set", key + "=" + value)));
        return Outcome.of(arguments.toArray(String[]::new));
    }

    static String succeed(TestDatabase database, Object... words) {
        Outcome outcome = on(database, words);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out();
    }

    /** The rows of every table, with the signing keys and hashes; but not those that live for seconds. */
    static Map<String, List<String>> content(TestDatabase database) {
        return database.jdbi()
                .withHandle(handle -> handle
                        .select(
                                "select tablename from pg_tables where schemaname = 'public' and tablename <> 'signals'")
                        .mapTo(String.class)
                        .list()
                        .stream()
                        .collect(Collectors.toMap(
                                table -> table,
                                table -> handle.select("select to_jsonb(t)::text from \"" + table + "\" t order by 1")
                                        .mapTo(String.class)
                                        .list())));
    }

    /** A node whose clock is that far off. */
    static Served serve(TestDatabase database, Duration offset) {
        Configuration keys = Configuration.defaults().with(database.keys()).with(Map.of("http.port", "0"));
        return new Served(Node.start(keys.settings(), () -> offset));
    }

    /** Runs the action as a later Beckon would, which has this one more migration. */
    static <T> T asLaterBeckon(Path folder, String migration, Callable<T> action) throws Exception {
        Path migrations = Files.createDirectories(folder.resolve("later/db/migration"));
        Files.writeString(migrations.resolve("V9999__later.sql"), migration);
        Thread thread = Thread.currentThread();
        ClassLoader own = thread.getContextClassLoader();
        try (URLClassLoader later =
                new URLClassLoader(new URL[] {folder.resolve("later").toUri().toURL()}, own)) {
            thread.setContextClassLoader(later);
            return action.call();
        } finally {
            thread.setContextClassLoader(own);
        }
    }

    static Client signIn(URI address, String handle, String password) {
        Client anonymous = new Client(address);
        return anonymous.as(anonymous
                .post("/auth/sessions")
                .json("handle", handle, "password", password)
                .expect(201)
                .get("token")
                .asText());
    }

    record Served(Node node) implements AutoCloseable {
        URI address() {
            return URI.create("http://127.0.0.1:" + node.port());
        }

        @Override
        public void close() {
            node.close();
        }
    }
}
