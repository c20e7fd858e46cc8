package dev.beckon.server.serve;

import dev.beckon.app.Refusal;
import dev.beckon.app.config.Settings;
import dev.beckon.http.HttpKeys;
import dev.beckon.http.WebServer;
import dev.beckon.postgres.sql.DatabaseKeys;
import dev.beckon.server.Node;
import dev.beckon.server.cli.Chore;
import dev.beckon.server.cli.Failure;
import dev.beckon.server.cli.Logging;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.config.ServerKeys;
import dev.beckon.server.postgres.Database;
import java.net.BindException;
import java.net.URI;
import java.nio.channels.UnresolvedAddressException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;

/** A node that serves, on the database that the configuration asks for. It stops the node before the database. */
public final class Instance implements AutoCloseable {
    private final Database database;
    private final Node node;
    private final Chore watch;

    private Instance(Database database, Node node) {
        this.database = database;
        this.node = node;
        this.watch = new Chore("database watch", database.settings().get(DatabaseKeys.POLL_INTERVAL), database::revive);
    }

    /**
     * Listens when it returns, and leaves nothing running when it throws.
     *
     * @throws Failure that says which key to look at
     */
    public static Instance start(Configuration given) {
        Logging.setLevel(given.settings().get(ServerKeys.LOG_LEVEL));
        WebServer.prepare();
        Database database = Database.open(given);
        try {
            return new Instance(database, Node.start(database.settings(), database.ownFolder(), () -> Duration.ZERO));
        } catch (RuntimeException fault) {
            database.close();
            throw explain(fault, database.settings());
        }
    }

    /** Where a client on this machine reaches it. */
    public URI address() {
        String host = database.settings().get(HttpKeys.HOST);
        String reachable = host.equals("0.0.0.0") || host.equals("::") ? "127.0.0.1" : host;
        return URI.create(
                "http://" + (reachable.matches("[^\\[]*:.*") ? "[" + reachable + "]" : reachable) + ":" + node.port());
    }

    /** Makes {@code owner} if there is no owner yet, and then gives the password: the configured, or a random one. */
    public Optional<String> createFirstOwner() {
        String password = database.settings().get(ServerKeys.OWNER_PASSWORD).orElseGet(Instance::randomPassword);
        try {
            return node.createFirstOwner(password) ? Optional.of(password) : Optional.empty();
        } catch (Refusal refusal) {
            throw new Failure(ServerKeys.OWNER_PASSWORD.name() + " is refused", refusal);
        }
    }

    @Override
    public void close() {
        watch.close();
        try (database) {
            node.close();
        }
    }

    /** A password of 96 random bits. */
    public static String randomPassword() {
        byte[] bytes = new byte[12];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    private static RuntimeException explain(RuntimeException fault, Settings settings) {
        String place = settings.get(HttpKeys.HOST) + ":" + settings.get(HttpKeys.PORT);
        if (Failure.causeOf(fault, UnresolvedAddressException.class).isPresent()) {
            return new Failure("cannot listen on " + place + ": http.host is not a known host");
        }
        return Failure.causeOf(fault, BindException.class)
                .<RuntimeException>map(bind -> new Failure("cannot listen on " + place + ": " + bind.getMessage()
                        + ". Choose another --port or http.host"))
                .orElse(fault);
    }
}
