package dev.beckon.postgres.sql;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How records are written to a table: any number of them in one statement, with one array a column. */
public final class Table<R> {
    private final String name;
    private final List<Column<R>> columns;
    private final List<Column<R>> changing;
    private final String insert;
    private final String update;

    /** A table with these columns. */
    public Table(String name, List<Column<R>> columns) {
        this.name = name;
        this.columns = columns;
        this.changing =
                columns.stream().filter(column -> column.role != Role.FIXED).toList();
        this.insert = insertFrom("(" + select(columns) + ") u");
        this.update = "update " + name + " t set "
                + join(changing, Role.CHANGING, column -> column.name + " = u." + column.name, ", ")
                + " from (" + select(changing) + ") u where "
                + join(changing, Role.KEY, column -> "t." + column.name + " = u." + column.name, " and ");
    }

    /** Adds the insert of these rows, if there are any. */
    public void insert(Pipeline pipeline, Collection<R> rows) {
        if (!rows.isEmpty()) {
            pipeline.add(insert, arrays(columns, rows));
        }
    }

    /** Adds the update of these rows' changing columns, if there are any. */
    public void update(Pipeline pipeline, Collection<R> rows) {
        if (!rows.isEmpty()) {
            pipeline.add(update, arrays(changing, rows));
        }
    }

    /** A query that gives the rows of {@link #arrays}. */
    public String select() {
        return select(columns);
    }

    /** The insert of all columns from a source of rows. */
    public String insertFrom(String source) {
        return "insert into " + name + " (" + names(columns) + ") select * from " + source;
    }

    /** The arguments of {@link #select()}. */
    public List<Pipeline.Argument> arrays(Collection<R> rows) {
        return arrays(columns, rows);
    }

    private static <R> List<Pipeline.Argument> arrays(List<Column<R>> columns, Collection<R> rows) {
        List<Pipeline.Argument> arrays = new ArrayList<>(columns.size());
        for (Column<R> column : columns) {
            @Nullable Object[] values = column.type.array.apply(rows.size());
            int i = 0;
            for (R row : rows) {
                values[i++] = sent(column.value.of(row));
            }
            arrays.add(new Pipeline.Argument(column.type.sent, values));
        }
        return arrays;
    }

    private static @Nullable Object sent(@Nullable Object value) {
        if (value instanceof Enum<?> constant) {
            return Codes.of(constant);
        }
        if (value instanceof Instant time) {
            return time.getEpochSecond() * 1_000_000 + time.getNano() / 1_000;
        }
        if (value instanceof List<?> ids) {
            return ids.isEmpty() ? "{}" : ids.stream().map(Object::toString).collect(Collectors.joining(",", "{", "}"));
        }
        return value;
    }

    /** In the select list, the arrays are walked side by side. In {@code from}, each would be copied first. */
    private static <R> String select(List<Column<R>> columns) {
        return "select "
                + columns.stream()
                        .map(column -> column.type.cast.replace("$", "unnest(?::" + column.type.sent + "[])") + " as "
                                + column.name)
                        .collect(Collectors.joining(", "));
    }

    private static <R> String names(List<Column<R>> columns) {
        return columns.stream().map(column -> column.name).collect(Collectors.joining(", "));
    }

    private static <R> String join(
            List<Column<R>> columns, Role role, Function<Column<R>, String> part, String between) {
        return columns.stream().filter(column -> column.role == role).map(part).collect(Collectors.joining(between));
    }

    /** A column of the primary key. */
    public static <R> Column<R> key(String name, ColumnType type, Value<R> value) {
        return new Column<>(name, type, value, Role.KEY);
    }

    /** A column that is only inserted. */
    public static <R> Column<R> fixed(String name, ColumnType type, Value<R> value) {
        return new Column<>(name, type, value, Role.FIXED);
    }

    /** A column that an update writes too. */
    public static <R> Column<R> changing(String name, ColumnType type, Value<R> value) {
        return new Column<>(name, type, value, Role.CHANGING);
    }

    /** One column, and where its value comes from. */
    public static final class Column<R> {
        private final String name;
        private final ColumnType type;
        private final Value<R> value;
        private final Role role;

        private Column(String name, ColumnType type, Value<R> value, Role role) {
            this.name = name;
            this.type = type;
            this.value = value;
            this.role = role;
        }
    }

    /** Takes a column's value from a record. */
    @FunctionalInterface
    public interface Value<R> {
        /** Null for SQL's null. */
        @Nullable
        Object of(R row);
    }

    /** A column's type, and the type in which it travels. */
    @SuppressWarnings("ImmutableEnumChecker") // The functions are constructors of arrays.
    public enum ColumnType {
        ID("uuid", "$", UUID[]::new),
        IDS("text", "$::uuid[]", String[]::new),
        NUMBERS("text", "$::int8[]", String[]::new),
        TEXT("text", "$", String[]::new),
        JSON("text", "$::json", String[]::new),
        NUMBER("int8", "$", Long[]::new),
        COUNT("int4", "$", Integer[]::new),
        FLAG("bool", "$", Boolean[]::new),
        // As microseconds, since the driver would format and the server parse each time as text.
        TIME("int8", "timestamptz 'epoch' + $ * interval '1 microsecond'", Long[]::new);

        private final String sent;
        private final String cast;
        private final IntFunction<Object[]> array;

        ColumnType(String sent, String cast, IntFunction<Object[]> array) {
            this.sent = sent;
            this.cast = cast;
            this.array = array;
        }
    }

    private enum Role {
        KEY,
        FIXED,
        CHANGING
    }
}
