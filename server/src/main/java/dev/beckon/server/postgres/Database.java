package dev.beckon.server.postgres;

import dev.beckon.app.config.Settings;
import dev.beckon.postgres.sql.DatabaseKeys;
import dev.beckon.server.cli.Failure;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.config.ServerKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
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
        return new Database(reaching(given, own.url(), own.password()), own);
    }

    /** Like {@link #open} for an instance that exists. If its own PostgreSQL is running, that is used and left running. */
    public static Database visit(Configuration given) throws IOException {
        if (given.settings().get(DatabaseKeys.URL).isPresent()) {
            return open(given);
        }
        Path dataDir = Path.of(given.settings().get(ServerKeys.DATA_DIR));
        Path folder = dataDir.resolve("postgres");
        if (Files.notExists(folder.resolve("cluster"))) {
            throw new Failure("there is no instance in " + dataDir + ": name its --data-dir, or set database.url");
        }
        Optional<Postmaster> running = Postmaster.in(folder.toRealPath());
        return running.isEmpty()
                ? open(given)
                : new Database(reaching(given, running.get().url(), EmbeddedPostgres.passwordIn(folder)), null);
    }

    /** The configuration, with the keys that reach this database. */
    public Settings settings() {
        return settings;
    }

    /** The folder of Beckon's own PostgreSQL; null for any other. */
    public @Nullable Path ownFolder() {
        return own == null ? null : Path.of(settings.get(ServerKeys.DATA_DIR));
    }

    /** Starts Beckon's own PostgreSQL again if it has died. Any other is its owner's to look after. */
    public void revive() {
        if (own != null) {
            own.revive();
        }
    }

    @Override
    public void close() {
        if (own != null) {
            own.close();
        }
    }

    private static Settings reaching(Configuration given, String url, String password) {
        return given.with(DatabaseKeys.URL, url)
                .with(DatabaseKeys.USER, EmbeddedPostgres.USER)
                .with(DatabaseKeys.PASSWORD, password)
                .settings();
    }
}
