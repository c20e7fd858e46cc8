package dev.beckon.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.api.Routes;
import dev.beckon.app.Caller;
import dev.beckon.app.config.Settings;
import dev.beckon.http.limits.RateLimits;
import dev.beckon.http.pipeline.Authenticator;
import dev.beckon.http.pipeline.Bodies;
import dev.beckon.http.pipeline.Pipeline;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import java.time.Clock;
import java.util.List;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Javalin, serving the API's routes behind the pipeline. */
public final class WebServer implements AutoCloseable {
    private static final int IDLE_THREADS = 8;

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
            List<? extends Routes<Caller>> routes) {
        QueuedThreadPool threads = new QueuedThreadPool(settings.get(HttpKeys.THREADS), IDLE_THREADS);
        threads.setName("http");
        Pipeline pipeline = new Pipeline(settings, json, authenticator, new RateLimits(settings, clock), threads);
        Javalin javalin = Javalin.start(config -> {
            configure(config, settings);
            config.jetty.threadPool = threads;
            pipeline.serve(routes, config);
        });
        // Set only now: with it, Jetty's stop after a failed start would wait too.
        javalin.jettyServer()
                .server()
                .setStopTimeout(settings.get(HttpKeys.STOP_TIMEOUT).toMillis());
        return new WebServer(javalin, pipeline);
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

    private static void configure(JavalinConfig config, Settings settings) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.jetty.host = settings.get(HttpKeys.HOST);
        config.jetty.port = settings.get(HttpKeys.PORT);
        // A small body arrives before its request takes a thread, so that slow strangers hold none.
        var smallBodies = new EagerContentHandler.RetainedContentLoaderFactory(2L * Bodies.SMALL_BYTES, -1, false);
        config.jetty.modifyServer(
                server -> server.setHandler(new GracefulHandler(new EagerContentHandler(smallBodies))));
        // Jetty reuses a connection's earlier headers, by default in any letter case, which tokens cannot bear.
        config.jetty.modifyHttpConfiguration(http -> http.setHeaderCacheCaseSensitive(true));
    }
}
