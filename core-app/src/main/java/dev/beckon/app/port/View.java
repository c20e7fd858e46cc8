package dev.beckon.app.port;

import java.time.Instant;

/** Reads stored state. */
public interface View {
    /** The time, by the database's clock. */
    Instant now();

    /** The newest event of this view. */
    long headSeq();

    /** The newest event that retention has given up; a reader behind it has missed some. */
    long prunedSeq();

    /** Who exists and what they may do. */
    Directory directory();

    /** Single rows. In a unit, they show what it and the units before it have written. */
    Rows rows();

    /** Lists of threads, messages and runs. They never show a write that is not committed. */
    ChatLists chat();

    /** Lists from the directory and the audit log, read anew at each call. */
    DirectoryLists lists();

    /** The committed events. */
    EventLog events();
}
