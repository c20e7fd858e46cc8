package dev.beckon.postgres;

import dev.beckon.app.config.Settings;
import dev.beckon.postgres.sql.Database;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.MigrationVersion;

/**
 * The right to change a database's schema, which one process has at a time, until it closes this. Each method throws
 * {@link IllegalStateException} with one line, and changes nothing, if Beckon cannot use the database.
 */
public final class Migrations implements AutoCloseable {
    /** The table that exists from the start of a restore to its end. */
    public static final String RESTORE_MARK = "unfinished_restore";
    /** Flyway's table. */
    public static final String HISTORY = "flyway_schema_history";

    private static final int OLDEST_POSTGRESQL = 15;
    private static final long LOCK = 0x6265636b6f6eL;

    private final DataSource source;
    private final Connection connection;

    /** Waits for its turn. Flyway's own lock does not cover making its history table. */
    public Migrations(Settings settings) throws SQLException {
        source = Database.patientSource(settings);
        connection = source.getConnection();
        try {
            if (connection.getMetaData().getDatabaseMajorVersion() < OLDEST_POSTGRESQL
                    || !holds("select current_setting('server_encoding') = 'UTF8', pg_advisory_lock(" + LOCK + ")")) {
                throw new IllegalStateException("The database must be on PostgreSQL " + OLDEST_POSTGRESQL
                        + " or newer, with the encoding UTF8.");
            }
        } catch (SQLException | RuntimeException unfit) {
            connection.close();
            throw unfit;
        }
    }

    /** Brings the database at {@code database.url} to this version's schema. Any number of nodes may do so at once. */
    public static void apply(Settings settings) throws SQLException {
        try (Migrations migrations = new Migrations(settings)) {
            migrations.requireNoRestoreCutOff();
            migrations.migrate();
        }
    }

    /** Migrates to the newest version. */
    public void migrate() {
        Flyway flyway = flyway(MigrationVersion.LATEST);
        if (Arrays.stream(flyway.info().applied())
                .map(MigrationInfo::getState)
                .anyMatch(MigrationState.FUTURE_SUCCESS::equals)) {
            throw new IllegalStateException(
                    "The database was written by a newer Beckon; use that version or a later one.");
        }
        flyway.migrate();
    }

    /** Migrates up to a version, and says whether this Beckon has that version. If not, it does nothing. */
    public boolean migrateTo(String version) {
        MigrationVersion target = MigrationVersion.fromVersion(version);
        boolean known = Arrays.stream(flyway(MigrationVersion.LATEST).info().all())
                .anyMatch(migration -> target.equals(migration.getVersion()));
        if (known) {
            flyway(target).migrate();
        }
        return known;
    }

    /** The version of the schema of an instance that is there. */
    public String version() throws SQLException {
        requireNoRestoreCutOff();
        if (!has(HISTORY) || !has("head")) {
            throw new IllegalStateException("The database holds no Beckon instance.");
        }
        return flyway(MigrationVersion.LATEST).info().current().getVersion().getVersion();
    }

    /** Whether the schema has this table. */
    public boolean has(String table) throws SQLException {
        return holds("select to_regclass('" + table + "') is not null");
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private void requireNoRestoreCutOff() throws SQLException {
        if (has(RESTORE_MARK)) {
            throw new IllegalStateException("A restore into this database was cut off; run restore again.");
        }
    }

    private Flyway flyway(MigrationVersion target) {
        return Flyway.configure().dataSource(source).target(target).load();
    }

    private boolean holds(String query) throws SQLException {
        try (var statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            return row.next() && row.getBoolean(1);
        }
    }
}
