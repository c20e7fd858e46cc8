package dev.beckon.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.api.Json;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.Settings;
import dev.beckon.app.delivery.Hub;
import dev.beckon.app.port.Needs;
import dev.beckon.app.runs.Deadlines;
import dev.beckon.app.runs.Recheck;
import dev.beckon.app.runs.RunBook;
import dev.beckon.postgres.PostgresStore;
import dev.beckon.server.adapter.PrometheusMetrics;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class TickerTest {
    private static final Duration INTERVAL = Duration.ofMillis(40);

    @AutoClose
    final TestServer server = TestServer.start();

    final Moves moves = new Moves(server);
    final AtomicReference<Duration> offset = new AtomicReference<>(Duration.ofMinutes(2));

    @Test
    void aNodeThatStoodStillInTheMiddleOfATickGivesLeasesAFullTerm() {
        JsonNode running = moves.running();
        JsonNode expired = moves.mention();
        Settings settings = Configuration.defaults()
                .with(server.database().keys())
                .with(Map.of("run.queued_max_age", "1m"))
                .settings();
        Hub hub = new Hub(settings);
        PrometheusMetrics metrics = new PrometheusMetrics();
        RunBook book = new RunBook(new Recheck(metrics), metrics, settings);
        try (PostgresStore store =
                new PostgresStore(settings, Json.newMapper(), offset::get, hub, size -> standStill())) {
            Ticker ticker = new Ticker(store, new Deadlines(store, book, settings), hub, INTERVAL);

            ticker.tick();
            ticker.tick();
        }

        assertThat(List.of(expired, running))
                .map(moves::runState)
                .containsExactly("failed agent_unavailable", "running");
    }

    @Test
    void anOutageOfWritesAloneGivesLeasesAFullTerm() {
        JsonNode running = moves.running();
        Settings settings = Configuration.defaults()
                .with(server.database().keys())
                .with(Map.of("database.frozen_after", "500ms"))
                .settings();
        Hub hub = new Hub(settings);
        PrometheusMetrics metrics = new PrometheusMetrics();
        RunBook book = new RunBook(new Recheck(metrics), metrics, settings);
        offset.set(Duration.ZERO);

        try (PostgresStore store = new PostgresStore(settings, Json.newMapper(), offset::get, hub, size -> {})) {
            Ticker ticker = new Ticker(store, new Deadlines(store, book, settings), hub, Duration.ofMinutes(1));
            server.jdbi().useTransaction(holder -> {
                holder.execute("update head set seq = seq");
                assertThatThrownBy(() -> store.write(Needs.NONE, tx -> true)).isInstanceOf(Refusal.class);
            });
            for (int minute : List.of(4, 8)) {
                offset.set(Duration.ofMinutes(minute));
                ticker.tick();
            }
            assertThat(moves.runState(running)).isEqualTo("running");

            offset.set(Duration.ofMinutes(10));
            ticker.tick();
            assertThat(moves.runState(running)).isEqualTo("failed stale");
        }
    }

    /** A pause shows only on the process's own clock, which no test can set. */
    private void standStill() {
        await().pollDelay(INTERVAL.multipliedBy(6)).until(() -> true);
        offset.set(Duration.ofMinutes(10));
    }
}
