package dev.beckon.server.maintenance;

import dev.beckon.api.Json;
import dev.beckon.app.config.Settings;
import dev.beckon.app.delivery.Hub;
import dev.beckon.postgres.PostgresStore;
import java.time.Duration;

/** Opens the store for a command that writes by the rules and serves nobody. */
final class Stores {
    private Stores() {}

    static PostgresStore open(Settings settings) {
        return new PostgresStore(settings, Json.newMapper(), () -> Duration.ZERO, new Hub(settings), size -> {});
    }
}
