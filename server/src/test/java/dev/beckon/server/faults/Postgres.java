package dev.beckon.server.faults;

import static org.awaitility.Awaitility.await;

import dev.beckon.server.postgres.EmbeddedPostgres;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** The test's own PostgreSQL, with the means to make it fail. It is as durable as that of {@code serve}. */
final class Postgres implements AutoCloseable {
    private static final String TRAPS = """
            create schema trap;
            create table trap.armed (name text);
            create sequence trap.sprung;
            create function trap.spring() returns trigger language plpgsql as $$
            begin
                if exists (select from trap.armed where name = tg_name) then
                    perform nextval('trap.sprung');
                    if tg_name = 'full_disk' then
                        raise 'could not extend file: No space left on device' using errcode = 'disk_full';
                    end if;
                    perform pg_terminate_backend(pg_backend_pid()), pg_sleep(1);
                end if;
                return null;
            end $$;
            create trigger full_disk after insert on events execute function trap.spring();
            create constraint trigger inside_commit after update on head initially deferred
                for each row execute function trap.spring()""";

    final Relay relay = new Relay();
    private final Path folder;
    private EmbeddedPostgres server;

    Postgres(Path folder) throws IOException {
        this.folder = folder;
        start();
    }

    /** The keys that lead a node to it through the relay. */
    Map<String, String> keys() {
        return Map.of(
                "database.url",
                "jdbc:postgresql://127.0.0.1:" + relay.port() + "/postgres",
                "database.user",
                EmbeddedPostgres.USER,
                "database.password",
                server.password());
    }

    /** Goes around the relay. */
    Jdbi jdbi() {
        return Jdbi.create(server.url(), EmbeddedPostgres.USER, server.password());
    }

    long count(String sql) {
        return jdbi().withHandle(handle -> handle.select(sql).mapTo(Long.class).one());
    }

    /** Adds two triggers that do nothing until {@link #whileArmed} names one. The schema must be there. */
    void layTraps() {
        execute(TRAPS);
    }

    /**
     * With {@code full_disk}, every batch fails after its first tables are written. With {@code inside_commit}, its
     * connection ends inside COMMIT. The action gets the test for whether that has happened.
     */
    void whileArmed(String trap, java.util.function.Consumer<BooleanSupplier> action) {
        long before = count("select nextval('trap.sprung')");
        execute("insert into trap.armed values ('" + trap + "')");
        // A writer tries a batch twice before its clients hear of the failure.
        action.accept(() -> count("select last_value from trap.sprung") >= before + 4);
        execute("delete from trap.armed");
    }

    void restart() {
        relay.leadNowhere();
        server.close();
        start();
    }

    /** Sends SIGKILL to the server and all its children, and starts it again. */
    void crash() throws IOException {
        String pid = Files.readAllLines(folder.resolve("postgres/cluster/postmaster.pid"))
                .get(0);
        ProcessHandle postmaster = ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
        relay.leadNowhere();
        // Stopped first, so that it starts no child which the list would miss.
        Signals.send("STOP", postmaster.pid());
        List<ProcessHandle> all =
                Stream.concat(postmaster.children(), Stream.of(postmaster)).toList();
        all.forEach(ProcessHandle::destroyForcibly);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> all.stream()
                        .allMatch(process -> process.info().command().isEmpty()));
        restart();
    }

    /** Lets the relay admit connections. */
    void reconnect() {
        relay.leadTo(URI.create(server.url().substring("jdbc:".length())).getPort());
    }

    @Override
    public void close() throws IOException {
        relay.close();
        server.close();
    }

    private void start() {
        server = EmbeddedPostgres.start(folder);
        reconnect();
    }

    private void execute(String sql) {
        try (Connection connection =
                        DriverManager.getConnection(server.url(), EmbeddedPostgres.USER, server.password());
                var statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException failed) {
            throw new IllegalStateException(failed);
        }
    }
}
