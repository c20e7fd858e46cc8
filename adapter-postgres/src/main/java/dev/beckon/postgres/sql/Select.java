package dev.beckon.postgres.sql;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query whose conditions count only where their argument is given, so that each variant has its own plan. */
public final class Select {
    /**
     * A limit that the planner cannot see. It then walks an index in order, where it might else sort all rows of a
     * thread that it takes for short; and it keeps its plan.
     */
    public static final String LIMIT = "limit (select ?::int)";

    private final StringBuilder sql;
    private final List<Object> arguments = new ArrayList<>();
    private @Nullable String leading;

    /** Starts from a query that ends in a {@code where} clause. */
    public Select(String start) {
        this.sql = new StringBuilder(start);
    }

    /** Adds a condition with one {@code ?}, unless the argument is null. */
    public Select and(String condition, @Nullable Object argument) {
        if (argument != null) {
            sql.append(" and ").append(condition);
            arguments.add(argument);
        }
        return this;
    }

    /**
     * Adds {@code column = ?} unless the argument is null, for a column that has an index together with the order's.
     * Told of an equality, the planner may walk the primary key instead, past all rows of a busier value.
     */
    public Select within(String column, @Nullable Object argument) {
        if (argument == null || leading != null) {
            return and(column + " = ?", argument);
        }
        leading = column;
        return and(column + " >= ?", argument).and(column + " <= ?", argument);
    }

    /** The first rows in the order of one column. */
    public <T> List<T> list(Sql on, String order, int limit, Row.Reader<T> reader) {
        arguments.add(limit);
        String direction = order.endsWith(" desc") ? " desc, " : ", ";
        String rest = leading == null ? order + " limit ?" : leading + direction + order + " " + LIMIT;
        return on.list(sql + " order by " + rest, reader, arguments.toArray());
    }
}
