package dev.beckon.server.postgres;

import dev.beckon.app.config.Settings;
import dev.beckon.postgres.sql.DatabaseKeys;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.config.ServerKeys;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The database of a configuration: the one in {@code database.url}, or else Beckon's own, run until this is closed. */
public final class Database implements AutoCloseable {
    private final Settings settings;
    private final @Nullable EmbeddedPostgres own;

    private Database(Settings settings, @Nullable EmbeddedPostgres own) {
        this.settings = settings;
        this.own = own;
    }

    /** Checks every key before it starts anything. */
    public static Database open(Configuration given) {
        Settings settings = given.settings();
        if (settings.get(DatabaseKeys.URL).isPresent()) {
            return new Database(settings, null);
        }
        EmbeddedPostgres own = EmbeddedPostgres.start(Path.of(settings.get(ServerKeys.DATA_DIR)));
        return new Database(
                given.with(DatabaseKeys.URL, own.url())
                        .with(DatabaseKeys.USER, EmbeddedPostgres.USER)
                        .with(DatabaseKeys.PASSWORD, own.password())
                        .settings(),
                own);
    }

    /** The configuration, with the keys that reach this database. */
    public Settings settings() {
        return settings;
    }

    /** The folder of Beckon's own PostgreSQL; null for any other. */
    public @Nullable Path ownFolder() {
        return own == null ? null : Path.of(settings.get(ServerKeys.DATA_DIR));
    }

    @Override
    public void close() {
        if (own != null) {
            own.close();
        }
    }
}
