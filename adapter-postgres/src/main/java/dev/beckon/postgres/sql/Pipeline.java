package dev.beckon.postgres.sql;

import java.nio.ByteBuffer;
import java.sql.Array;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.Oid;
import org.postgresql.jdbc.PgArray;

/**
 * Statements that go to the database together, each with arrays for arguments. This is plain JDBC, since Jdbi reads
 * one result a statement.
 */
public final class Pipeline {
    private final StringBuilder sql = new StringBuilder();
    private final List<Argument> arguments = new ArrayList<>();
    private final List<Row.Reader<?>> readers = new ArrayList<>();

    /** An empty one. */
    public Pipeline() {}

    /** Adds a statement that gives no rows. */
    public Pipeline add(String statement, List<Argument> values) {
        sql.append(statement).append(';');
        arguments.addAll(values);
        return this;
    }

    /** Adds a query, whose reader is called for each row. */
    public Pipeline query(String statement, Row.Reader<?> reader, Argument... values) {
        readers.add(reader);
        return add(statement, List.of(values));
    }

    /** Whether it has no statement. */
    public boolean isEmpty() {
        return sql.isEmpty();
    }

    /**
     * Runs them in order, and stops at the first that fails.
     *
     * @throws StoreFailure if one does
     */
    public void run(Handle handle) {
        Connection connection = handle.getConnection();
        try (PreparedStatement statement = connection.prepareStatement(sql.toString())) {
            for (int i = 0; i < arguments.size(); i++) {
                statement.setArray(i + 1, arguments.get(i).toArray(connection));
            }
            boolean rows = statement.execute();
            for (Row.Reader<?> reader : readers) {
                while (!rows) {
                    rows = statement.getMoreResults();
                }
                ResultSet results = statement.getResultSet();
                Row row = new Row(results);
                while (results.next()) {
                    reader.read(row);
                }
                rows = false;
            }
        } catch (SQLException failed) {
            throw new StoreFailure(failed);
        }
    }

    /** An array. */
    public static final class Argument {
        private final String type;
        private final Object[] values;

        Argument(String type, Object[] values) {
            this.type = type;
            this.values = values;
        }

        /** The driver would send uuids as text, which both sides take long over. This is the format of array_recv. */
        private Array toArray(Connection connection) throws SQLException {
            if (!(values instanceof UUID[] ids)) {
                return connection.createArrayOf(type, values);
            }
            ByteBuffer bytes = ByteBuffer.allocate(20 + 20 * ids.length);
            // One dimension that may hold null, the type of its elements, its length and its first index.
            bytes.putInt(1).putInt(1).putInt(Oid.UUID).putInt(ids.length).putInt(1);
            for (UUID id : ids) {
                if (id == null) {
                    bytes.putInt(-1);
                } else {
                    bytes.putInt(16).putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits());
                }
            }
            return new PgArray(
                    connection.unwrap(BaseConnection.class),
                    Oid.UUID_ARRAY,
                    Arrays.copyOf(bytes.array(), bytes.position()));
        }

        /** A {@code uuid[]}. */
        public static Argument ids(Collection<UUID> ids) {
            return new Argument("uuid", ids.toArray(UUID[]::new));
        }

        /** A {@code text[]}. */
        public static Argument texts(Collection<String> texts) {
            return new Argument("text", texts.toArray(String[]::new));
        }

        /** A {@code bigint[]}. */
        public static Argument numbers(Long... numbers) {
            return new Argument("int8", numbers);
        }
    }
}
