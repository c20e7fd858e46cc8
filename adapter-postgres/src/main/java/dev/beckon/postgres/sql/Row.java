package dev.beckon.postgres.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row of a result. A method without {@code OrNull} is for a column that is never null. */
public final class Row {
    private final ResultSet results;

    Row(ResultSet results) {
        this.results = results;
    }

    /** A uuid. */
    public UUID id(String column) throws SQLException {
        return (UUID) results.getObject(column);
    }

    /** A uuid. */
    public @Nullable UUID idOrNull(String column) throws SQLException {
        return id(column);
    }

    /** Text or JSON. */
    public String text(String column) throws SQLException {
        return results.getString(column);
    }

    /** Text or JSON. */
    public @Nullable String textOrNull(String column) throws SQLException {
        return text(column);
    }

    /** A bigint. */
    public long number(String column) throws SQLException {
        return results.getLong(column);
    }

    /** A bigint. */
    public @Nullable Long numberOrNull(String column) throws SQLException {
        return results.getObject(column, Long.class);
    }

    /** An int. */
    public int count(String column) throws SQLException {
        return results.getInt(column);
    }

    /** A boolean; null reads as false. */
    public boolean flag(String column) throws SQLException {
        return results.getBoolean(column);
    }

    /** A timestamptz. */
    public Instant time(String column) throws SQLException {
        return Objects.requireNonNull(timeOrNull(column), column);
    }

    /** A timestamptz. */
    public @Nullable Instant timeOrNull(String column) throws SQLException {
        OffsetDateTime time = results.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    /** The name of a constant. */
    public <E extends Enum<E>> E code(String column, Class<E> type) throws SQLException {
        return Codes.parse(type, text(column));
    }

    /** The name of a constant. */
    public <E extends Enum<E>> @Nullable E codeOrNull(String column, Class<E> type) throws SQLException {
        String code = textOrNull(column);
        return code == null ? null : Codes.parse(type, code);
    }

    /** An array of uuid. The driver's own parser takes as long as all other columns of a message together. */
    public List<UUID> ids(String column) throws SQLException {
        String array = text(column);
        return array.equals("{}")
                ? List.of()
                : Stream.of(array.substring(1, array.length() - 1).split(","))
                        .map(UUID::fromString)
                        .toList();
    }

    /** An array of numbers or text; null reads as empty. */
    public <T> List<T> list(String column, Class<T[]> type) throws SQLException {
        java.sql.Array array = results.getArray(column);
        return array == null ? List.of() : List.of(type.cast(array.getArray()));
    }

    /** Makes a value from a row. */
    @FunctionalInterface
    public interface Reader<T> {
        /** Reads the current row, and keeps no reference to it. */
        T read(Row row) throws SQLException;
    }
}
