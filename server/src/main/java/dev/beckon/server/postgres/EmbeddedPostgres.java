package dev.beckon.server.postgres;

import dev.beckon.server.cli.Failure;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/**
 * A PostgreSQL in a data folder, run for as long as this object is open. It is durable, listens on loopback alone,
 * and admits only a random password that never leaves the folder. A start that was killed halfway, or a server that
 * outlived its Beckon, needs no care by hand.
 */
public final class EmbeddedPostgres implements AutoCloseable {
    /** The role to connect as. */
    public static final String USER = "beckon";

    // Given as arguments, so that no edit of postgresql.conf can weaken them.
    private static final String FIXED_SETTINGS = String.join(
            " -c ",
            "-c fsync=on",
            "synchronous_commit=on",
            "full_page_writes=on",
            "listen_addresses=127.0.0.1",
            "unix_socket_directories=",
            // A statement's error, its details and the statement may quote a message or a prompt. Beckon logs the
            // failure itself, and what concerns the server as a whole ranks higher than an error here.
            "log_min_messages=log",
            "log_error_verbosity=terse",
            "log_min_error_statement=panic",
            "log_checkpoints=off");

    // Recovery after a crash takes as long as it takes; a server that fails to start is noticed at once.
    private static final String PATIENCE = "--timeout=3600";

    private final DataFolder folder;
    private final Programs programs;
    private final Path cluster;
    private final String password;
    private final int port;
    private boolean closed;

    private EmbeddedPostgres(DataFolder folder) throws IOException {
        this.folder = folder;
        programs = Programs.in(folder.resolve("programs"));
        cluster = folder.resolve("cluster");
        if (!Files.exists(cluster)) {
            createCluster();
        }
        password = passwordIn(folder.root());
        stopIfRunning();
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            port = probe.getLocalPort();
        }
        startServer();
    }

    /**
     * Returns once the server takes connections.
     *
     * @throws Failure if the folder is in use or unfit, or the server does not start
     */
    public static EmbeddedPostgres start(Path dataDir) {
        try {
            DataFolder folder = DataFolder.lock(dataDir);
            try {
                return new EmbeddedPostgres(folder);
            } catch (IOException | RuntimeException fault) {
                folder.close();
                throw fault;
            }
        } catch (IOException fault) {
            throw new Failure("cannot start PostgreSQL in " + dataDir, fault);
        }
    }

    /** The JDBC URL, without credentials. The port is another one at each start. */
    public String url() {
        return Postmaster.url(Integer.toString(port));
    }

    /** The password of {@link #USER}. */
    public String password() {
        return password;
    }

    /** Starts the server again on its port if it has died, as when the system ran out of memory or disk. */
    public synchronized void revive() {
        try {
            if (!closed && Postmaster.in(folder.root()).isEmpty()) {
                stopIfRunning();
                startServer();
            }
        } catch (IOException fault) {
            throw new Failure("cannot start PostgreSQL again", fault);
        }
    }

    /** Stops the server and frees the folder. The data stays. */
    @Override
    public synchronized void close() {
        closed = true;
        try (folder) {
            stopIfRunning();
        } catch (IOException fault) {
            throw new Failure("cannot stop PostgreSQL", fault);
        }
    }

    private void createCluster() throws IOException {
        Path unfinished = folder.resolve("cluster.unfinished");
        FileUtils.deleteDirectory(unfinished.toFile());
        Path secret = Files.writeString(
                folder.resolve("password"),
                UUID.randomUUID().toString(),
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.SYNC);
        programs.run(
                "initdb",
                "--pgdata=" + unfinished,
                "--username=" + USER,
                "--pwfile=" + secret,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C",
                "--locale-provider=builtin",
                "--builtin-locale=C.UTF-8",
                "--set=timezone=UTC",
                "--set=max_connections=300");
        folder.renameDurably(unfinished, cluster);
    }

    private void startServer() throws IOException {
        Path log = folder.resolve("postgres.log");
        if (Files.exists(log)) {
            Files.move(log, folder.resolve("postgres.previous.log"), StandardCopyOption.REPLACE_EXISTING);
        }
        try {
            // pg_ctl gives the server a session of its own, so Ctrl-C reaches only Beckon, which stops it last.
            programs.run(
                    "pg_ctl",
                    "start",
                    "--pgdata=" + cluster,
                    PATIENCE,
                    "--log=" + log,
                    "--options=-p " + port + " " + FIXED_SETTINGS);
        } catch (IOException fault) {
            throw Files.exists(log)
                    ? new IOException(Programs.causeIn(new String(Files.readAllBytes(log), StandardCharsets.UTF_8)))
                    : fault;
        }
    }

    private void stopIfRunning() throws IOException {
        if (Postmaster.in(folder.root()).isPresent()) {
            programs.run("pg_ctl", "stop", "--pgdata=" + cluster, PATIENCE, "--mode=fast");
        } else {
            Files.deleteIfExists(cluster.resolve("postmaster.pid"));
        }
    }

    static String passwordIn(Path folder) throws IOException {
        return Files.readString(folder.resolve("password")).strip();
    }
}
