package dev.beckon.http.pipeline;

import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * An unexpected exception as it may be logged: classes, frames and causes. Messages are dropped, since those of a
 * database or a parser quote the data that they failed on.
 */
final class Scrubbed extends Exception {
    private static final int MOST_CAUSES = 10;
    /** SQL states of syntax errors and unknown names, which speak of the statement and not of its arguments. */
    private static final String BAD_STATEMENT = "42";

    private Scrubbed(Throwable original, @Nullable Throwable cause) {
        super(describe(original), cause, false, true);
        setStackTrace(original.getStackTrace());
    }

    static Throwable copyOf(Throwable original) {
        return copyOf(original, MOST_CAUSES);
    }

    private static Throwable copyOf(Throwable original, int causes) {
        Throwable cause = original.getCause();
        return new Scrubbed(original, cause == null || causes == 0 ? null : copyOf(cause, causes - 1));
    }

    private static String describe(Throwable original) {
        String name = original.getClass().getName();
        if (original instanceof SQLException sql) {
            String state = String.valueOf(sql.getSQLState());
            return state.startsWith(BAD_STATEMENT) ? sql.toString() : name + " with SQL state " + state;
        }
        return original instanceof VirtualMachineError || original instanceof LinkageError ? original.toString() : name;
    }
}
