package dev.beckon.server;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.api.Json;
import dev.beckon.api.Routes;
import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.delivery.Hub;
import dev.beckon.http.WebServer;
import dev.beckon.http.operations.OperationsRoutes;
import dev.beckon.postgres.PostgresStore;
import dev.beckon.server.adapter.PrometheusMetrics;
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

/** One running Beckon on {@code database.url}. Any number of them may share a database. */
public final class Node implements AutoCloseable {
    private final PostgresStore store;
    private final Wiring wiring;
    private final WebServer web;
    private final Ticker ticker;

    private Node(Settings settings, Supplier<Duration> clockOffset, Deque<Runnable> undo) throws SQLException {
        ObjectMapper json = Json.newMapper();
        PrometheusMetrics metrics = new PrometheusMetrics();
        Hub hub = new Hub();
        store = new PostgresStore(settings, json, clockOffset, hub, metrics::batch);
        undo.push(store::close);
        wiring = new Wiring(store, hub, metrics, settings);
        undo.push(wiring.subscriptions::close);
        wiring.keys.ensure();
        metrics.gauge(
                "beckon_writer_queue",
                "Units of work that wait for the writer.",
                () -> OptionalLong.of(store.waiting()));
        metrics.gauge("beckon_subscriptions", "Open sockets and polls.", () -> OptionalLong.of(hub.size()));
        ticker = new Ticker(store, wiring.deadlines, hub, settings.get(AppKeys.TICK_INTERVAL));
        undo.push(ticker::close);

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
        Deque<Runnable> undo = new ArrayDeque<>();
        try {
            Node node = new Node(settings, clockOffset, undo);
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
        ticker.tick();
    }

    /** Finishes the requests in flight, and stops. */
    @Override
    public void close() {
        ticker.close();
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
