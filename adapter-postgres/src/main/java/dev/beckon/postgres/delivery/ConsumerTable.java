package dev.beckon.postgres.delivery;

import static dev.beckon.postgres.sql.Table.changing;
import static dev.beckon.postgres.sql.Table.key;

import dev.beckon.app.model.Consumer;
import dev.beckon.postgres.sql.Row;
import dev.beckon.postgres.sql.Table;
import dev.beckon.postgres.sql.Table.ColumnType;
import java.sql.SQLException;
import java.util.List;

/** Consumers as rows. */
public final class ConsumerTable {
    /** A query that lacks only its condition. */
    public static final String SELECT = "select * from consumers where ";

    /** How they are written. */
    public static final Table<Consumer> TABLE = new Table<>(
            "consumers",
            List.of(
                    key("agent_id", ColumnType.ID, Consumer::agentId),
                    key("name", ColumnType.TEXT, Consumer::name),
                    changing("cursor", ColumnType.NUMBER, Consumer::cursor),
                    changing("furthest", ColumnType.NUMBER, Consumer::furthest),
                    changing("epoch", ColumnType.NUMBER, Consumer::epoch),
                    changing("command_deliveries", ColumnType.NUMBERS, Consumer::commandDeliveries)));

    private ConsumerTable() {}

    /** Reads a row of {@link #SELECT}. */
    public static Consumer read(Row row) throws SQLException {
        return new Consumer(
                row.id("agent_id"),
                row.text("name"),
                row.number("cursor"),
                row.number("furthest"),
                row.number("epoch"),
                row.list("command_deliveries", Long[].class));
    }
}
