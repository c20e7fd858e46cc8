package dev.beckon.server.postgres;

import dev.beckon.server.cli.Failure;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The part of a data folder that PostgreSQL lives in: closed to other users, and held by one process at a time. The
 * system frees the lock when that process dies, however it dies.
 */
final class DataFolder implements Closeable {
    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rwx------");

    // Closing any channel to a file frees all of this process's locks on it, so a second one is never opened.
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path root;
    private final FileChannel lock;

    private DataFolder(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    /** Makes the folder if need be. One that exists keeps its own permissions, since it may hold other things. */
    static DataFolder lock(Path dataDir) throws IOException {
        Path root = Files.createDirectories(dataDir.resolve("postgres"), PosixFilePermissions.asFileAttribute(PRIVATE))
                .toRealPath();
        if (root.toString().matches("(?s).*[$`\"\\\\\\n].*")) {
            // PostgreSQL's programs start each other through a shell, with the path between double quotes.
            throw new Failure("the path of the data folder must not contain $, `, \", \\ or a line break: " + root);
        }
        Files.setPosixFilePermissions(root, PRIVATE);
        if (!HELD.add(root)) {
            throw inUse(dataDir);
        }
        try {
            FileChannel lock =
                    FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw inUse(dataDir);
            }
            return new DataFolder(root, lock);
        } catch (IOException | RuntimeException fault) {
            HELD.remove(root);
            throw fault;
        }
    }

    Path root() {
        return root;
    }

    Path resolve(String name) {
        return root.resolve(name);
    }

    /** Without the sync, a power cut could undo the rename after data was written under the new name. */
    void renameDurably(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        try (FileChannel directory = FileChannel.open(root)) {
            directory.force(true);
        }
    }

    @Override
    public void close() throws IOException {
        if (lock.isOpen()) {
            lock.close();
            HELD.remove(root);
        }
    }

    private static Failure inUse(Path dataDir) {
        return new Failure(
                "the data folder " + dataDir + " is in use by another Beckon: stop it, or choose another --data-dir");
    }
}
