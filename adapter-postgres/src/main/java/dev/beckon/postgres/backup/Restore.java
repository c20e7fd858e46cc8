package dev.beckon.postgres.backup;

import dev.beckon.app.config.Settings;
import dev.beckon.postgres.Migrations;
import dev.beckon.postgres.sql.Database;
import dev.beckon.postgres.sql.Sql;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.postgresql.copy.PGCopyOutputStream;

/**
 * Fills an empty database from a backup: at the backup's version of the schema, which it then migrates. A failure
 * leaves the database empty. If the process dies, a mark stays that keeps nodes out and lets a restore begin anew.
 */
public final class Restore {
    private final Settings settings;
    private final BackupFormat file;
    private final Migrations migrations;
    private final List<String> leftOut = new ArrayList<>();

    private Restore(Settings settings, BackupFormat file, Migrations migrations) {
        this.settings = settings;
        this.file = file;
        this.migrations = migrations;
    }

    /**
     * Restores into the database at {@code database.url}.
     *
     * @param lastStep runs on the migrated data, before any node may start
     * @return the tables in the file that are not Beckon's, and were left out
     * @throws IllegalStateException if the database is not empty, which then stays untouched
     */
    public static List<String> from(BackupFormat file, Settings settings, Runnable lastStep)
            throws SQLException, IOException {
        try (Migrations migrations = new Migrations(settings)) {
            Restore restore = new Restore(settings, file, migrations);
            restore.empty(migrations.has(Migrations.RESTORE_MARK));
            try {
                restore.fill(lastStep);
            } catch (SQLException | IOException | RuntimeException failed) {
                restore.empty(true);
                throw failed;
            }
            return restore.leftOut;
        }
    }

    /**
     * Ends all sessions, and moves every consumer, also those yet to be made, to the end of the log. What lies before
     * may have been delivered since the backup, and a control command must not run again.
     */
    public static void forgetClients(Settings settings) throws SQLException {
        try (Handle handle = Catalog.connect(settings)) {
            Sql sql = Sql.on(handle);
            sql.execute("delete from credentials where kind = 'session'");
            sql.execute("update consumers set cursor = head.seq from head");
            sql.execute("update principals set created_seq = head.seq from head");
        }
    }

    private void empty(boolean ours) throws SQLException {
        try (Handle handle = Catalog.connect(settings)) {
            List<String> tables = new Catalog(handle).tables();
            if (tables.isEmpty()) {
                return;
            }
            if (!ours) {
                throw new IllegalStateException(
                        "the database is not empty; restore into a new database or data folder");
            }
            Sql.on(handle).execute("drop table " + Catalog.quoted(tables) + " cascade");
        }
    }

    private void fill(Runnable lastStep) throws SQLException, IOException {
        if (!migrations.migrateTo(file.version())) {
            file.requireWhole();
            throw new UnfitBackup("it was written by a newer Beckon; use that version or a later one");
        }
        Handle handle = Catalog.connect(settings);
        try {
            Catalog catalog = new Catalog(handle);
            catalog.sql().execute("create table " + Migrations.RESTORE_MARK + " ()");
            load(catalog);
            migrations.migrate();
            lastStep.run();
            // Without statistics the first plans would be made for empty tables.
            catalog.sql().execute("analyze " + Catalog.quoted(catalog.dataTables()));
            catalog.sql().execute("drop table " + Migrations.RESTORE_MARK);
        } finally {
            Database.discard(handle);
        }
    }

    private void load(Catalog catalog) throws SQLException, IOException {
        List<String> missing = new ArrayList<>(catalog.dataTables());
        catalog.sql().execute("begin");
        List<String> foreignKeys = catalog.dropForeignKeys();
        catalog.sql().execute("truncate " + Catalog.quoted(missing));
        for (List<String> names = file.nextTable(); !names.isEmpty(); names = file.nextTable()) {
            String table = names.get(0);
            List<String> columns = names.subList(1, names.size());
            if (!missing.remove(table)) {
                leftOut.add(table);
                copyRows(OutputStream.nullOutputStream());
            } else if (Set.copyOf(columns).equals(Set.copyOf(catalog.columns(table)))) {
                copyIn(catalog, table, columns);
            } else {
                throw misfit(table);
            }
        }
        if (!missing.isEmpty()) {
            throw misfit(missing.get(0));
        }
        foreignKeys.forEach(catalog.sql()::execute);
        catalog.sql().execute("commit");
    }

    private void copyIn(Catalog catalog, String table, List<String> columns) throws SQLException, IOException {
        var copy = catalog.copier().copyIn(Catalog.copy(table, columns) + " from stdin");
        PGCopyOutputStream out = new PGCopyOutputStream(copy, BackupFormat.BUFFER);
        copyRows(out);
        try {
            out.endCopy();
        } catch (SQLException refused) {
            // The classes of bad values and of violated constraints. Their text may quote a row.
            if (String.valueOf(refused.getSQLState()).matches("2[23].*")) {
                throw misfit(table);
            }
            throw refused;
        }
    }

    private void copyRows(OutputStream out) throws IOException {
        for (String row = file.nextRow(); row != null; row = file.nextRow()) {
            out.write((row + "\n").getBytes(StandardCharsets.UTF_8));
        }
    }

    /** Throws for a damaged file, which is the likelier cause. */
    private UnfitBackup misfit(String table) throws IOException {
        file.requireWhole();
        return new UnfitBackup("its table " + table + " does not fit version " + file.version() + " of the schema");
    }
}
