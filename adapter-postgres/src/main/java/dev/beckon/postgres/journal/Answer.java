package dev.beckon.postgres.journal;

import static dev.beckon.postgres.sql.Table.fixed;

import dev.beckon.postgres.sql.Row;
import dev.beckon.postgres.sql.Table;
import dev.beckon.postgres.sql.Table.ColumnType;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** The stored answer to a request with an idempotency key. */
public record Answer(UUID principalId, String key, String fingerprint, String json, Instant createdAt) {
    /** A query that lacks only its condition. */
    public static final String SELECT = "select * from answers where ";

    /** How they are written. */
    public static final Table<Answer> TABLE = new Table<>(
            "answers",
            List.of(
                    fixed("principal_id", ColumnType.ID, Answer::principalId),
                    fixed("key", ColumnType.TEXT, Answer::key),
                    fixed("fingerprint", ColumnType.TEXT, Answer::fingerprint),
                    fixed("answer", ColumnType.TEXT, Answer::json),
                    fixed("created_at", ColumnType.TIME, Answer::createdAt)));

    /** Reads a row of {@link #SELECT}. */
    public static Answer read(Row row) throws SQLException {
        return new Answer(
                row.id("principal_id"),
                row.text("key"),
                row.text("fingerprint"),
                row.text("answer"),
                row.time("created_at"));
    }

    @Override
    public String toString() {
        return "Answer[" + principalId + "]";
    }
}
