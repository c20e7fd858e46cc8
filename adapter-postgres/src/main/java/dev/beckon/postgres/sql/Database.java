package dev.beckon.postgres.sql;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.beckon.app.config.Settings;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jdbi.v3.postgres.PostgresPlugin;
import org.postgresql.ds.PGSimpleDataSource;

/** The connections of one node: a pool for reads, and single ones for those who keep theirs. */
public final class Database implements AutoCloseable {
    /** What a writer's connection is called in {@code pg_stat_activity}. */
    public static final String WRITER = "beckon-writer";

    private static final int SEND_BUFFER_BYTES = 256 << 10;

    private final Settings settings;
    private final HikariDataSource pool;
    private final Sql reads;
    private final Jdbi single;

    /** Connects to {@code database.url} when it is first needed. */
    public Database(Settings settings) {
        this.settings = settings;
        HikariConfig config = new HikariConfig();
        config.setPoolName("database");
        config.setDataSource(source(settings));
        config.setMaximumPoolSize(settings.get(DatabaseKeys.POOL_SIZE));
        config.setMinimumIdle(1);
        config.setConnectionTimeout(
                Math.max(250, settings.get(DatabaseKeys.CONNECT_TIMEOUT).toMillis()));
        config.setInitializationFailTimeout(-1);
        // Compiling a plan costs more than any query here takes.
        config.setConnectionInitSql("set jit = off");
        this.pool = new HikariDataSource(config);
        this.reads = Sql.pooled(jdbi(pool));
        this.single = jdbi(source(settings));
    }

    /** Opens connections for statements that take as long as the data needs, such as a migration or a backup. */
    public static DataSource patientSource(Settings settings) {
        PGSimpleDataSource source = source(settings);
        source.setLoginTimeout(source.getSocketTimeout());
        source.setSocketTimeout(0);
        source.setTcpKeepAlive(true);
        return source;
    }

    /** Its connections' errors never quote a row. */
    private static PGSimpleDataSource source(Settings settings) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setConnectTimeout(seconds(settings.get(DatabaseKeys.CONNECT_TIMEOUT)));
        source.setSocketTimeout(seconds(settings.get(DatabaseKeys.SOCKET_TIMEOUT)));
        source.setApplicationName("beckon");
        // A batch then leaves in one write, instead of waking the server for each 8 kB.
        source.setMaxSendBufferSize(SEND_BUFFER_BYTES);
        settings.get(DatabaseKeys.USER).ifPresent(source::setUser);
        settings.get(DatabaseKeys.PASSWORD).ifPresent(source::setPassword);
        try {
            source.setUrl(settings.get(DatabaseKeys.URL).orElseThrow());
        } catch (IllegalArgumentException quotesTheUrl) {
            throw new IllegalArgumentException(DatabaseKeys.URL.name() + " is no valid JDBC URL");
        }
        source.setLogServerErrorDetail(false);
        return source;
    }

    /** Statements that each take a connection from the pool, and commit by themselves. */
    public Sql reads() {
        return reads;
    }

    /** A connection of one's own, to be closed by the caller. */
    public Handle connect() {
        return Sql.guarded(single::open);
    }

    /** A connection for the writer. */
    public Handle connectWriter() {
        long frozen = settings.get(DatabaseKeys.FROZEN_AFTER).toMillis();
        Handle handle = connect();
        try {
            // The writer keeps its plans from batch to batch, and only ever looks up rows by their keys.
            Sql.on(handle).list("""
                    select set_config('application_name', ?, false),
                           set_config('idle_in_transaction_session_timeout', ?, false),
                           set_config('lock_timeout', ?, false),
                           set_config('default_transaction_isolation', 'read committed', false),
                           set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false),
                           set_config('plan_cache_mode', 'force_generic_plan', false),
                           set_config('jit', 'off', false), set_config('enable_seqscan', 'off', false),
                           set_config('enable_hashjoin', 'off', false), set_config('enable_mergejoin', 'off', false)
                    """, row -> true, WRITER, Long.toString(frozen), Long.toString(2 * frozen));
            return handle;
        } catch (RuntimeException failed) {
            discard(handle);
            throw failed;
        }
    }

    /** Closes a connection in any state, which rolls back what it has not committed. */
    public static void discard(Handle handle) {
        try {
            handle.getConnection().abort(Runnable::run);
            handle.close();
        } catch (SQLException | RuntimeException alreadyBroken) {
            // It is gone either way.
        }
    }

    @Override
    public void close() {
        pool.close();
    }

    private static Jdbi jdbi(DataSource source) {
        Jdbi jdbi = Jdbi.create(source).installPlugin(PostgresPlugin.noUnqualifiedHstoreBindings());
        // By default a failure's message lists the arguments, which can be a prompt or a hash.
        return jdbi.configure(
                StatementExceptions.class,
                config -> config.setMessageRendering(StatementExceptions.MessageRendering.NONE));
    }

    private static int seconds(Duration duration) {
        return (int) Math.min(Integer.MAX_VALUE / 1000, Math.max(1, duration.toSeconds()));
    }
}
