package dev.beckon.postgres.backup;

import dev.beckon.app.config.Settings;
import dev.beckon.postgres.Migrations;
import dev.beckon.postgres.sql.Database;
import dev.beckon.postgres.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** The tables of the schema that a connection works in, as PostgreSQL lists them, so that none can be forgotten. */
record Catalog(Handle handle) {
    private static final String TABLES = """
            select relname from pg_class c
            where relnamespace = (select oid from pg_namespace where nspname = current_schema()) and relkind = 'r'
              and not exists (select from pg_depend where classid = c.tableoid and objid = c.oid and deptype = 'e')
            """;

    /** All but those of extensions. */
    List<String> tables() {
        return sql().list(TABLES, row -> row.text("relname"));
    }

    /** Those with lasting data, by name. */
    List<String> dataTables() {
        return sql().list(
                        TABLES + "and relpersistence = 'p' and relname not in (?, ?) order by relname",
                        row -> row.text("relname"),
                        Migrations.HISTORY,
                        Migrations.RESTORE_MARK);
    }

    /** Those of a table's columns that can be written. */
    List<String> columns(String table) {
        return sql().list("""
                select attname from pg_attribute
                where attrelid = quote_ident(?)::regclass and attnum > 0 and not attisdropped and attgenerated = ''
                order by attnum""", row -> row.text("attname"), table);
    }

    /** Drops the foreign keys, and gives the statements that add them again. */
    List<String> dropForeignKeys() {
        List<ForeignKey> keys = sql().list("""
                select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
                       format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
                from pg_constraint
                where contype = 'f' and connamespace = (select oid from pg_namespace where nspname = current_schema())""", row -> new ForeignKey(row.text("drop"), row.text("add")));
        keys.forEach(key -> sql().execute(key.drop));
        return keys.stream().map(ForeignKey::add).toList();
    }

    /** The start of a COPY statement. */
    static String copy(String table, List<String> columns) {
        return "copy " + quoted(List.of(table)) + " (" + quoted(columns) + ")";
    }

    static String quoted(List<String> names) {
        return names.stream()
                .map(name -> '"' + name.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(", "));
    }

    CopyManager copier() throws SQLException {
        return handle.getConnection().unwrap(PGConnection.class).getCopyAPI();
    }

    Sql sql() {
        return Sql.on(handle);
    }

    /** A connection whose statements take as long as the data needs, whatever limits its role has. */
    static Handle connect(Settings settings) throws SQLException {
        Connection connection = Database.patientSource(settings).getConnection();
        Handle handle = Jdbi.open(() -> connection);
        Sql.on(handle).list("""
                select set_config(name, '0', false) from pg_settings
                where name in ('statement_timeout', 'transaction_timeout', 'idle_in_transaction_session_timeout')""", row -> true);
        return handle;
    }

    private record ForeignKey(String drop, String add) {}
}
