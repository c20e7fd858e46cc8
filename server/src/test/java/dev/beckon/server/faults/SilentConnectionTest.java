package dev.beckon.server.faults;

import static org.awaitility.Awaitility.await;

import dev.beckon.api.Json;
import dev.beckon.app.config.Settings;
import dev.beckon.app.delivery.Hub;
import dev.beckon.postgres.Migrations;
import dev.beckon.postgres.PostgresStore;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.support.TestDatabase;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class SilentConnectionTest {
    private static final String LISTENER =
            "select pid from pg_stat_activity where datname = current_database() and query = 'listen beckon'";

    @Test
    void aNodeThatHearsNotEvenItselfListensAnew() throws Exception {
        try (TestDatabase database = TestDatabase.create();
                Relay relay = new Relay()) {
            int port = URI.create(database.url().substring("jdbc:".length())).getPort();
            relay.leadTo(port);
            Settings settings = Configuration.defaults()
                    .with(database.keys())
                    .with(Map.of(
                            "database.url",
                            database.url().replace(":" + port, ":" + relay.port()),
                            "database.poll_interval",
                            "100ms"))
                    .settings();
            Migrations.apply(settings);
            Supplier<List<Integer>> listeners = () -> database.jdbi()
                    .withHandle(handle ->
                            handle.select(LISTENER).mapTo(Integer.class).list());
            PostgresStore store =
                    new PostgresStore(settings, Json.newMapper(), () -> Duration.ZERO, new Hub(settings), size -> {});
            try (store) {
                List<Integer> before = listeners.get();

                relay.dropNotifications();

                await().atMost(Duration.ofSeconds(20)).until(() -> !before.containsAll(listeners.get()));
            }
        }
    }
}
