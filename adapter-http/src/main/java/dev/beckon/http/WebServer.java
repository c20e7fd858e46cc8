package dev.beckon.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.api.Routes;
import dev.beckon.app.Caller;
import dev.beckon.app.config.Settings;
import dev.beckon.http.console.Console;
import dev.beckon.http.delivery.Gateway;
import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.limits.RateLimits;
import dev.beckon.http.pipeline.Authenticator;
import dev.beckon.http.pipeline.Bodies;
import dev.beckon.http.pipeline.Pipeline;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import java.time.Clock;
import java.util.List;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Javalin, serving the API's routes behind the pipeline, and the gateway and the console beside them. */
public final class WebServer implements AutoCloseable {
    private static final int IDLE_THREADS = 8;
    /** A stop closes a connection that has no request in flight once it has been quiet this long. */
    private static final int QUIET_MILLIS_AT_STOP = 200;

    private final Javalin javalin;
    private final Pipeline pipeline;

    private WebServer(Javalin javalin, Pipeline pipeline) {
        this.javalin = javalin;
        this.pipeline = pipeline;
    }

    /**
     * Listens when it returns, and leaves nothing running when it throws. A port in use has a
     * {@link java.net.BindException} among the causes.
     *
     * @param settings has the keys of {@link HttpKeys#ALL}
     * @param clock refills the rate limits
     */
    public static WebServer start(
            Settings settings,
            ObjectMapper json,
            Clock clock,
            Authenticator authenticator,
            Gateway.Streams streams,
            List<? extends Routes<Caller>> routes) {
        QueuedThreadPool threads = new QueuedThreadPool(settings.get(HttpKeys.THREADS), IDLE_THREADS);
        threads.setName("http");
        RateLimits limits = new RateLimits(settings, clock);
        Pipeline pipeline = new Pipeline(settings, json, authenticator, limits, threads);
        Gateway gateway = new Gateway(settings, json, authenticator, streams, limits);
        Javalin javalin = Javalin.start(config -> {
            configure(config, settings, gateway);
            config.jetty.threadPool = threads;
            pipeline.serve(routes, config);
            // Last, because Javalin tries routes in order: no request to the API passes these.
            new Console().addTo(config);
        });
        Server jetty = javalin.jettyServer().server();
        jetty.setStopTimeout(settings.get(HttpKeys.STOP_TIMEOUT).toMillis());
        ((ServerConnector) jetty.getConnectors()[0]).setShutdownIdleTimeout(QUIET_MILLIS_AT_STOP);
        return new WebServer(javalin, pipeline);
    }

    /** Begins to read the API's document on another thread, so that a start can bring up its database meanwhile. */
    public static void prepare() {
        Thread reader = new Thread(() -> ApiDocument.INSTANCE.operations(), "prepare");
        reader.setDaemon(true);
        reader.start();
    }

    /** The port that it listens on. */
    public int port() {
        return javalin.port();
    }

    /** Takes no new request, ends the long polls with 503, and waits for all other requests in flight. */
    @Override
    public void close() {
        pipeline.stopWaiting();
        javalin.stop();
    }

    private static void configure(JavalinConfig config, Settings settings, Gateway gateway) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.jetty.host = settings.get(HttpKeys.HOST);
        config.jetty.port = settings.get(HttpKeys.PORT);
        config.jetty.modifyServer(
                server -> server.setHandler(new GracefulHandler(gateway.before(smallBodiesFirst(settings), server))));
        // Jetty reuses a connection's earlier headers, by default in any letter case, which tokens cannot bear.
        config.jetty.modifyHttpConfiguration(http -> http.setHeaderCacheCaseSensitive(true));
    }

    /** Lets a small body arrive before its request takes a thread, so that strangers who send slowly hold none. */
    private static EagerContentHandler smallBodiesFirst(Settings settings) {
        EagerContentHandler handler = new EagerContentHandler(
                new EagerContentHandler.RetainedContentLoaderFactory(2L * Bodies.SMALL_BYTES, -1, false));
        int maxBytes = settings.get(Bodies.MAX_BYTES);
        handler.exclude(request -> request.getLength() > maxBytes);
        return handler;
    }
}
