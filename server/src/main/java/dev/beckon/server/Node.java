package dev.beckon.server;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.api.Json;
import dev.beckon.api.Routes;
import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.commands.PayloadLimit;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.delivery.Hub;
import dev.beckon.http.WebServer;
import dev.beckon.http.operations.OperationsRoutes;
import dev.beckon.postgres.Migrations;
import dev.beckon.postgres.PostgresStore;
import dev.beckon.postgres.sql.DatabaseKeys;
import dev.beckon.postgres.sql.Documents;
import dev.beckon.server.adapter.Disk;
import dev.beckon.server.adapter.PrometheusMetrics;
import dev.beckon.server.cli.Chore;
import dev.beckon.server.config.ServerKeys;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One running Beckon on {@code database.url}. Any number of them may share a database. */
public final class Node implements AutoCloseable {
    private final PostgresStore store;
    private final Wiring wiring;
    private final WebServer web;
    private final Ticker ticker;
    private final Disk disk;
    private final List<Chore> chores;

    private Node(Settings settings, @Nullable Path dataFolder, Supplier<Duration> clockOffset, Deque<Runnable> undo)
            throws SQLException {
        Migrations.apply(settings);
        ObjectMapper json = Json.newMapper();
        PrometheusMetrics metrics = new PrometheusMetrics();

        Hub hub = new Hub(settings);
        store = new PostgresStore(settings, json, clockOffset, hub, metrics::batch);
        undo.push(store::close);
        disk = new Disk(dataFolder, settings.get(ServerKeys.MIN_FREE));
        PayloadLimit limit = new PayloadLimit(new Documents(json)::write, settings);
        wiring = new Wiring(store, hub, limit, metrics, disk, settings);
        undo.push(wiring.subscriptions::close);
        wiring.keys.ensure();
        metrics.gauge(
                "beckon_writer_queue",
                "Units of work that wait for the writer.",
                () -> OptionalLong.of(store.waiting()));
        metrics.gauge("beckon_subscriptions", "Open sockets and polls.", () -> OptionalLong.of(hub.size()));
        metrics.gauge("beckon_database_size_bytes", "The database's size on disk.", store::bytes);
        metrics.gauge("beckon_storage_free_bytes", "Free space in the folder of Beckon's own PostgreSQL.", disk::free);
        ticker = new Ticker(store, wiring.deadlines, hub, settings.get(AppKeys.TICK_INTERVAL));
        chores = List.of(
                new Chore("ticker", settings.get(AppKeys.TICK_INTERVAL), this::tick),
                new Chore("pruner", settings.get(DatabaseKeys.PRUNE_INTERVAL), store::prune));
        chores.forEach(chore -> undo.push(chore::close));

        List<Routes<Caller>> routes = new ArrayList<>(wiring.routes());
        routes.add(new OperationsRoutes(this::isReady, metrics::scrape));
        InstantSource clock = () -> Instant.now().plus(clockOffset.get());
        web = WebServer.start(
                settings,
                json,
                clock.withZone(ZoneOffset.UTC),
                wiring.authentication::authenticate,
                wiring.subscriptions::open,
                routes);
    }

    /**
     * Migrates the database and listens. If it throws, nothing is left running.
     *
     * @param clockOffset added to the database's clock; zero but in tests
     */
    public static Node start(Settings settings, Supplier<Duration> clockOffset) {
        return start(settings, null, clockOffset);
    }

    /** The same, and it watches the free space in the folder that holds the database, if one is given. */
    public static Node start(Settings settings, @Nullable Path dataFolder, Supplier<Duration> clockOffset) {
        Deque<Runnable> undo = new ArrayDeque<>();
        try {
            Node node = new Node(settings, dataFolder, clockOffset, undo);
            undo.clear();
            return node;
        } catch (SQLException unreachable) {
            throw new IllegalStateException("The database cannot be used: " + unreachable.getMessage(), unreachable);
        } finally {
            undo.forEach(Runnable::run);
        }
    }

    /** Where it listens. */
    public int port() {
        return web.port();
    }

    /** Makes the person {@code owner} if the instance has no owner yet, and says whether it did. */
    public boolean createFirstOwner(String password) {
        return wiring.people.createFirstOwner(password);
    }

    /** Lets time take effect now, instead of at the next tick. */
    public void tick() {
        disk.refresh();
        ticker.tick();
    }

    /** Deletes now what has outlived its retention. */
    public void prune() {
        store.prune();
    }

    /** Finishes the requests in flight, and stops. */
    @Override
    public void close() {
        chores.forEach(Chore::close);
        web.close();
        wiring.subscriptions.close();
        store.close();
    }

    private boolean isReady() {
        try {
            store.current();
            return true;
        } catch (Refusal unavailable) {
            return false;
        }
    }
}
