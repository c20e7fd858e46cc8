package dev.beckon.postgres.sql;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.SqlStatement;
import org.jspecify.annotations.Nullable;

/** Runs statements with {@code ?} for their arguments. An enum is bound as its name in lower case. */
public final class Sql {
    /** Compares with the argument {@link #ids}. The planner cannot see their number, and so keeps its plan. */
    public static final String ANY_ID = "= any((select ?::uuid[])::uuid[])";

    private final Runner runner;

    private Sql(Runner runner) {
        this.runner = runner;
    }

    /** On one connection. It throws {@link StoreFailure}, since its owner must learn that a transaction is lost. */
    public static Sql on(Handle handle) {
        return new Sql(new Runner() {
            @Override
            public <T> T run(Function<Handle, T> statement) {
                return guarded(() -> statement.apply(handle));
            }
        });
    }

    static Sql pooled(Jdbi jdbi) {
        return new Sql(new Runner() {
            @Override
            public <T> T run(Function<Handle, T> statement) {
                try (Handle handle = jdbi.open()) {
                    return statement.apply(handle);
                } catch (JdbiException failed) {
                    throw new StoreFailure(failed).toCaller();
                }
            }
        });
    }

    /** All rows. */
    public <T> List<T> list(String sql, Row.Reader<T> reader, @Nullable Object... arguments) {
        return runner.run(handle -> bind(handle.createQuery(sql), arguments)
                .map((results, context) -> reader.read(new Row(results)))
                .list());
    }

    /** The first row. */
    public <T> Optional<T> first(String sql, Row.Reader<T> reader, @Nullable Object... arguments) {
        return list(sql, reader, arguments).stream().findFirst();
    }

    /** Gives the number of rows that it changed. */
    public int execute(String sql, @Nullable Object... arguments) {
        return runner.run(handle -> bind(handle.createUpdate(sql), arguments).execute());
    }

    /** Ids as one argument, for {@code = any(?)}. */
    public static Object ids(Collection<UUID> ids) {
        return ids.toArray(UUID[]::new);
    }

    /** Texts as one argument. */
    public static Object texts(Collection<String> texts) {
        return texts.toArray(String[]::new);
    }

    static <T> T guarded(Supplier<T> call) {
        try {
            return call.get();
        } catch (JdbiException failed) {
            throw new StoreFailure(failed);
        }
    }

    private static <S extends SqlStatement<S>> S bind(S statement, @Nullable Object[] arguments) {
        for (int i = 0; i < arguments.length; i++) {
            statement.bind(i, arguments[i] instanceof Enum<?> constant ? Codes.of(constant) : arguments[i]);
        }
        return statement;
    }

    private interface Runner {
        <T> T run(Function<Handle, T> statement);
    }
}
