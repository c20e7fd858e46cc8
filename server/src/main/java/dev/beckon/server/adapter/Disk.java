package dev.beckon.server.adapter;

import dev.beckon.app.port.Room;
import java.io.File;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The free space in the folder of Beckon's own PostgreSQL. Another database's disk cannot be seen, and counts as free. */
public final class Disk implements Room {
    private final @Nullable File folder;
    private final long minFree;
    private volatile boolean left = true;

    /** Watches that folder, or with null none. */
    public Disk(@Nullable Path folder, long minFree) {
        this.folder = folder == null ? null : folder.toFile();
        this.minFree = minFree;
        refresh();
    }

    /** The usable bytes. */
    public OptionalLong free() {
        return folder == null ? OptionalLong.empty() : OptionalLong.of(folder.getUsableSpace());
    }

    /** Looks at the disk again. */
    public void refresh() {
        left = free().orElse(Long.MAX_VALUE) >= minFree;
    }

    @Override
    public boolean isLeft() {
        return left;
    }
}
