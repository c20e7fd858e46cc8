package dev.beckon.http.delivery;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.api.model.Identify;
import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.Key;
import dev.beckon.app.config.Settings;
import dev.beckon.app.delivery.Interest;
import dev.beckon.app.delivery.Subscription;
import dev.beckon.http.limits.RateClass;
import dev.beckon.http.limits.RateLimits;
import dev.beckon.http.pipeline.Authenticator;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;

/**
 * The WebSocket that pushes events to agents and people. It sits on Jetty itself, since Javalin's sockets answer
 * pings without waiting for the peer to read, which would let one peer fill the heap.
 */
public final class Gateway {
    static final Key<Duration> IDENTIFY_TIMEOUT =
            Key.duration("gateway.identify_timeout", "10s", "How long a new socket may take to identify.");
    static final Key<Duration> PING_INTERVAL =
            Key.duration("gateway.ping_interval", "20s", "How often an open socket gets a ping.");
    static final Key<Duration> READ_TIMEOUT = Key.duration(
            "gateway.read_timeout", "30s", "How long a socket may take to read a page of events or answer a ping.");
    static final Key<Integer> MAX_SOCKETS =
            Key.count("gateway.max_sockets_per_principal", 100, "Open sockets of one principal on one node.");

    /** Its configuration keys. */
    public static final List<Key<?>> KEYS = List.of(IDENTIFY_TIMEOUT, PING_INTERVAL, READ_TIMEOUT, MAX_SOCKETS);

    private static final String PATH = "/api/v1/gateway";
    private static final int MAX_FRAME_BYTES = 8 * 1024;
    private static final int PAGE_EVENTS = 100;

    private final Settings settings;
    private final ObjectMapper json;
    private final Authenticator authenticator;
    private final Streams streams;
    private final RateLimits limits;
    private final Map<UUID, Integer> openSockets = new ConcurrentHashMap<>();

    /** Opening a socket counts as a read against the rate limits. */
    public Gateway(
            Settings settings, ObjectMapper json, Authenticator authenticator, Streams streams, RateLimits limits) {
        this.settings = settings;
        this.json = json;
        this.authenticator = authenticator;
        this.streams = streams;
        this.limits = limits;
    }

    /** A handler that upgrades the gateway's requests and passes all others on. */
    public Handler before(Handler next, Server server) {
        WebSocketUpgradeHandler upgrades = WebSocketUpgradeHandler.from(server, sockets -> {
            sockets.setMaxTextMessageSize(MAX_FRAME_BYTES);
            sockets.setMaxBinaryMessageSize(MAX_FRAME_BYTES);
            // The socket's own deadlines come first, and they say why they close it.
            sockets.setIdleTimeout(settings.get(IDENTIFY_TIMEOUT)
                    .plus(settings.get(PING_INTERVAL))
                    .plus(settings.get(READ_TIMEOUT)));
            sockets.addMapping(PATH, (request, response, callback) -> {
                // Compression would cost each socket more memory than its page of events.
                response.setExtensions(List.of());
                return new GatewaySocket(this, settings, json, server.getScheduler());
            });
        });
        upgrades.setHandler(next);
        return upgrades;
    }

    /** The stream that an {@code identify} asks for. Run the release once its socket is gone. */
    Admitted admit(Identify identify, UUID correlationId) {
        Caller caller = authenticator.authenticate(identify.token().strip(), correlationId);
        limits.take(RateClass.READ, caller);
        UUID id = caller.principalId();
        Runnable release = () -> openSockets.computeIfPresent(id, (key, count) -> count == 1 ? null : count - 1);
        try {
            if (openSockets.merge(id, 1, Integer::sum) > settings.get(MAX_SOCKETS)) {
                throw Refusal.of(Refusal.Code.RATE_LIMITED, "too_many_sockets", "Close one of your sockets first.");
            }
            Interest interest = new Interest(
                    identify.consumer(), identify.after(), EventTypes.of(identify.types()), PAGE_EVENTS, true);
            return new Admitted(streams.open(caller, interest), release);
        } catch (RuntimeException refused) {
            release.run();
            throw refused;
        }
    }

    /** Opens streams of events. */
    @FunctionalInterface
    public interface Streams {
        /** A stream that the gateway closes with its socket. */
        Subscription open(Caller caller, Interest interest);
    }

    record Admitted(Subscription subscription, Runnable release) {}
}
