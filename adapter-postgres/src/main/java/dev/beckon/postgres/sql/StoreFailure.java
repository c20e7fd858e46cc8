package dev.beckon.postgres.sql;

import dev.beckon.app.Refusal;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;

/** A statement or a connection failed. Any transaction around it is lost. */
public final class StoreFailure extends RuntimeException {
    // Connection, resources, shutdown, input and output, an idle or read-only transaction, a lock timeout, a login.
    private static final List<String> PASSING =
            List.of("08", "53", "57", "58", "25P03", "25006", "55P03", "55000", "28", "3D");

    private final String state;

    StoreFailure(Exception failure) {
        this(sqlCause(failure));
    }

    private StoreFailure(Throwable cause) {
        super(cause.getMessage(), cause);
        // The pool's timeout, like some broken connections, has no state.
        this.state = cause instanceof SQLException sql ? Objects.requireNonNullElse(sql.getSQLState(), "08000") : "";
    }

    /** Whether the database is out of reach or out of room, so that the same statement may work later. */
    public boolean isPassing() {
        return PASSING.stream().anyMatch(state::startsWith);
    }

    /** Whether another node held the head row for too long. */
    public boolean isLockTimeout() {
        return state.equals("55P03");
    }

    /** What the caller gets: 503 for what will pass, else this fault. */
    public RuntimeException toCaller() {
        if (state.equals("53100")) {
            return Refusal.of(
                    Refusal.Code.UNAVAILABLE, "storage_full", "The database has no room left. Nothing was stored.");
        }
        return isPassing()
                ? Refusal.of(Refusal.Code.UNAVAILABLE, "The database is not available. Nothing was stored; try again.")
                : this;
    }

    private static Throwable sqlCause(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException sql) {
                // The message of a data exception quotes the value, so only its state may reach a log.
                String state = String.valueOf(sql.getSQLState());
                return state.startsWith("22") ? new SQLException("A value was refused: " + state, state) : sql;
            }
        }
        return failure;
    }
}
