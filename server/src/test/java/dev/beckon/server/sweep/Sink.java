package dev.beckon.server.sweep;

import java.util.List;

/**
 * A place where text leaves Beckon or stays in it.
 *
 * @param name the operation, the kind of socket, the table or the file
 * @param reader who got it; null for a table or a log
 */
record Sink(Kind kind, String name, Who reader) {
    enum Kind {
        /** The headers and body of a 2xx. */
        ANSWER,
        /** Those of any other status, without {@code current}. */
        ERROR,
        /** The stored state that a 412 carries. */
        CURRENT,
        /** A frame, on a socket named {@code consumer} or {@code feed}. */
        SOCKET,
        /** Any table, with events, audit entries and stored answers among them. */
        TABLE,
        /** What a command printed or logged, and the log of its PostgreSQL. */
        LOG
    }

    boolean is(Kind wanted, String... names) {
        return kind == wanted && List.of(names).contains(name);
    }

    /** Whether it gives chat data to a caller or keeps it, unlike those that serve to watch the instance. */
    boolean carriesData() {
        return kind != Kind.ERROR
                && kind != Kind.LOG
                && !is(Kind.ANSWER, "listAuditEntries", "getMetrics")
                && !is(Kind.TABLE, "audit");
    }
}
