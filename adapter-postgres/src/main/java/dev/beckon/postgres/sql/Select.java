package dev.beckon.postgres.sql;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query whose conditions count only where their argument is given, so that each variant has its own plan. */
public final class Select {
    private final StringBuilder sql;
    private final List<Object> arguments = new ArrayList<>();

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

    /** The first rows in that order. */
    public <T> List<T> list(Sql on, String order, int limit, Row.Reader<T> reader) {
        arguments.add(limit);
        return on.list(sql + " order by " + order + " limit ?", reader, arguments.toArray());
    }
}
