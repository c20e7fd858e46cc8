package dev.beckon.http;

import dev.beckon.app.config.Key;
import dev.beckon.http.delivery.Gateway;
import dev.beckon.http.limits.RateClass;
import dev.beckon.http.limits.RateLimits;
import dev.beckon.http.limits.TrustedProxies;
import dev.beckon.http.pipeline.Bodies;
import dev.beckon.http.pipeline.Credentials;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The configuration keys of the HTTP surface. */
public final class HttpKeys {
    /** Loopback unless it is set. */
    public static final Key<String> HOST =
            new Key<>("http.host", "127.0.0.1", "The address to listen on; 0.0.0.0 for all.", HttpKeys::host);

    /** With 0, {@link WebServer#port()} tells which. */
    public static final Key<Integer> PORT =
            Key.number("http.port", 8080, 0, 65_535, "The port to listen on; 0 for any free one.");

    /** Each request holds one while it waits for its commit. A long poll or a socket holds none. */
    public static final Key<Integer> THREADS =
            Key.number("http.max_threads", 200, 16, 10_000, "Requests that a node works on at once.");

    /** The longest wait of {@link WebServer#close()}. */
    public static final Key<Duration> STOP_TIMEOUT =
            Key.duration("http.stop_timeout", "20s", "How long a stop waits for the requests in flight.");

    /** Every key that {@link WebServer} reads. */
    public static final List<Key<?>> ALL = Stream.of(
                    Stream.of(
                            HOST,
                            PORT,
                            THREADS,
                            STOP_TIMEOUT,
                            Bodies.MAX_BYTES,
                            Bodies.MAX_BUFFERED_BYTES,
                            Bodies.TIMEOUT,
                            TrustedProxies.KEY,
                            Credentials.METRICS_TOKEN,
                            RateLimits.ENABLED,
                            RateLimits.MAX_BUCKETS),
                    Arrays.stream(RateClass.values()).flatMap(rateClass -> rateClass.keys().stream()),
                    Gateway.KEYS.stream())
            .<Key<?>>flatMap(keys -> keys)
            .toList();

    private HttpKeys() {}

    /** Jetty would take an empty host for all addresses. */
    private static String host(String text) {
        if (text.isBlank()) {
            throw new IllegalArgumentException("an address or a host name, such as 127.0.0.1");
        }
        return text.strip();
    }
}
