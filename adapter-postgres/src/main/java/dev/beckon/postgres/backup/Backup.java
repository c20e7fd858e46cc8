package dev.beckon.postgres.backup;

import dev.beckon.app.config.Settings;
import dev.beckon.postgres.Migrations;
import dev.beckon.postgres.sql.Database;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.jdbi.v3.core.Handle;

/** Copies a database as it is at one moment, while its nodes go on. It changes nothing, and does not migrate. */
public final class Backup {
    private Backup() {}

    /**
     * Writes the database at {@code database.url} in the {@link BackupFormat}, and closes the stream.
     *
     * @return the number of rows
     */
    public static long write(Settings settings, OutputStream file) throws SQLException, IOException {
        try (OutputStream out =
                        new BufferedOutputStream(new GZIPOutputStream(file, BackupFormat.BUFFER), BackupFormat.BUFFER);
                Handle handle = Catalog.connect(settings)) {
            try {
                return write(settings, new Catalog(handle), out);
            } finally {
                Database.discard(handle);
            }
        }
    }

    private static long write(Settings settings, Catalog catalog, OutputStream out) throws SQLException, IOException {
        List<String> tables;
        // No migration falls between the version and the snapshot. After that the locks on the tables hold one off.
        try (Migrations migrations = new Migrations(settings)) {
            line(out, BackupFormat.FIRST_LINE + migrations.version());
            catalog.sql().execute("begin isolation level repeatable read, read only");
            tables = catalog.dataTables();
            catalog.sql().execute("lock " + Catalog.quoted(tables) + " in access share mode");
        }
        long rows = 0;
        for (String table : tables) {
            List<String> columns = catalog.columns(table);
            line(out, table + "\t" + String.join("\t", columns));
            rows += catalog.copier().copyOut(Catalog.copy(table, columns) + " to stdout", out);
            line(out, BackupFormat.END_OF_TABLE);
        }
        return rows;
    }

    private static void line(OutputStream out, String text) throws IOException {
        out.write((text + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
