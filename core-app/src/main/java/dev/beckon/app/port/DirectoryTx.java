package dev.beckon.app.port;

/** A unit that may change the directory. It reads its own changes; all nodes see them with their next request. */
public interface DirectoryTx extends Tx {
    /** Its writes to the directory. They are dropped if it throws, even after {@link #keep()}. */
    DirectoryChanges change();
}
