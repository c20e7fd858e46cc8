package dev.beckon.postgres.head;

import dev.beckon.postgres.sql.Row;
import java.sql.SQLException;
import java.time.Instant;

/**
 * The head row. Each of its numbers only rises.
 *
 * @param time the database's clock when it was read
 */
public record Head(long seq, long directoryVersion, long prunedSeq, long signalSeq, Instant time) {
    /** The query for it. */
    public static final String SELECT =
            "select seq, directory_version, pruned_seq, signal_seq, clock_timestamp() as time";

    /** Reads a row of {@link #SELECT}. */
    public static Head read(Row row) throws SQLException {
        return new Head(
                row.number("seq"),
                row.number("directory_version"),
                row.number("pruned_seq"),
                row.number("signal_seq"),
                row.time("time"));
    }

    boolean isBefore(Head other) {
        return seq < other.seq
                || directoryVersion < other.directoryVersion
                || prunedSeq < other.prunedSeq
                || signalSeq < other.signalSeq;
    }
}
