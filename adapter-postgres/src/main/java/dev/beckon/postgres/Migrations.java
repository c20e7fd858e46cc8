package dev.beckon.postgres;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;

/** Brings a database to this version's schema. Any number of nodes may do so at once. */
public final class Migrations {
    private static final int OLDEST_POSTGRESQL = 15;
    private static final long LOCK = 0x6265636b6f6eL;

    private Migrations() {}

    /**
     * Migrates to the newest version.
     *
     * @throws IllegalStateException with one line, and nothing changed, if Beckon cannot use this database
     */
    public static void apply(DataSource source) throws SQLException {
        try (Connection connection = source.getConnection();
                var statement = connection.createStatement()) {
            // Flyway's own lock does not cover making its history table.
            ResultSet server =
                    statement.executeQuery("select current_setting('server_encoding'), pg_advisory_lock(" + LOCK + ")");
            server.next();
            if (connection.getMetaData().getDatabaseMajorVersion() < OLDEST_POSTGRESQL
                    || !server.getString(1).equals("UTF8")) {
                throw new IllegalStateException("The database must be on PostgreSQL " + OLDEST_POSTGRESQL
                        + " or newer, with the encoding UTF8.");
            }
            Flyway flyway = Flyway.configure().dataSource(source).load();
            if (Arrays.stream(flyway.info().applied())
                    .map(MigrationInfo::getState)
                    .anyMatch(MigrationState.FUTURE_SUCCESS::equals)) {
                throw new IllegalStateException(
                        "The database was written by a newer Beckon; use that version or a later one.");
            }
            flyway.migrate();
        }
    }
}
