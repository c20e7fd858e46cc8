package dev.beckon.http.pipeline;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.api.Router;
import dev.beckon.api.Routes;
import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.Settings;
import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.document.Operation;
import dev.beckon.http.limits.RateClass;
import dev.beckon.http.limits.RateLimits;
import dev.beckon.http.limits.TrustedProxies;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;

/**
 * Takes every request through the same stages, as the document describes its operation: authentication, rate limit,
 * body size and JSON syntax, schema, {@code If-Match}, idempotency, use case. The first that refuses gives the answer.
 */
public final class Pipeline {
    private final ObjectMapper json;
    private final Credentials credentials;
    private final RateLimits limits;
    private final TrustedProxies proxies;
    private final Bodies bodies;
    private final Answers answers;
    private final Executor threads;
    private final Map<UUID, CompletableFuture<?>> waiting = new ConcurrentHashMap<>();
    private volatile boolean stopping;

    /**
     * Makes the stages.
     *
     * @param threads write the answers of use cases that return a future, so that no slow client holds the thread
     *     that completes it
     */
    public Pipeline(
            Settings settings, ObjectMapper json, Authenticator authenticator, RateLimits limits, Executor threads) {
        this.json = json;
        this.credentials = new Credentials(settings, authenticator);
        this.limits = limits;
        this.proxies = settings.get(TrustedProxies.KEY);
        this.bodies = new Bodies(settings);
        this.answers = new Answers(json);
        this.threads = threads;
    }

    /** Serves these routes, and a problem for everything else. */
    public void serve(List<? extends Routes<Caller>> routes, JavalinConfig config) {
        new Unrouted(answers).addTo(config);
        Router<Caller> router = (id, useCase) -> {
            Operation operation = ApiDocument.INSTANCE.operation(id);
            RateClass rateClass = operation.rateClass() == null ? null : RateClass.named(operation.rateClass());
            Handler handler = context -> handle(new Route(operation, rateClass, useCase), context);
            config.routes.addHttpHandler(HandlerType.findOrCreate(operation.method()), operation.path(), handler);
            if (operation.method().equals("GET")) {
                // Left alone, Javalin answers every HEAD with 200.
                config.routes.head(operation.path(), handler);
            }
        };
        routes.forEach(group -> group.addTo(router));
    }

    /** Ends the long polls, now and from now on, so that a stop need not wait for them. */
    public void stopWaiting() {
        stopping = true;
        waiting.values().forEach(future -> future.completeExceptionally(stopping()));
    }

    static Refusal stopping() {
        return Refusal.of(Refusal.Code.UNAVAILABLE, "This node is stopping.");
    }

    private void handle(Route route, Context context) {
        UUID correlationId = CorrelationIds.next();
        answer(route.operation(), context, correlationId, () -> call(route, context, correlationId));
    }

    private @Nullable Object call(Route route, Context context, UUID correlationId) {
        Operation operation = route.operation();
        Caller caller = credentials.check(operation.security(), context.header("Authorization"), correlationId);
        RateClass rateClass = route.rateClass();
        if (caller != null && rateClass != null && rateClass != RateClass.SIGN_IN) {
            limits.take(rateClass, caller);
        }
        try (Bodies.Body body = bodies.open(context.req(), caller)) {
            Inputs inputs = new Inputs(operation, context);
            body.read(inputs::check);
            JsonNode key = inputs.parameter("Idempotency-Key");
            if (caller != null && key != null) {
                caller = caller.with(new Caller.IdempotencyKey(key.asText(), Fingerprint.of(context, inputs.body())));
            }
            CheckedCall call = new CheckedCall(json, caller, correlationId, inputs);
            if (rateClass == RateClass.SIGN_IN) {
                return limits.tryPassword(
                        address(context),
                        account(caller, inputs),
                        () -> route.useCase().handle(call));
            }
            return route.useCase().handle(call);
        }
    }

    private void answer(Operation operation, Context context, UUID correlationId, Result result) {
        MDC.put(CorrelationIds.LOG_KEY, correlationId.toString());
        try {
            Object value = result.get();
            if (value instanceof CompletableFuture<?> future) {
                answerLater(operation, context, correlationId, future);
            } else {
                answers.succeed(context.res(), operation, value, correlationId);
            }
        } catch (RuntimeException | Error failure) {
            answers.fail(context, failure, correlationId);
        } finally {
            MDC.remove(CorrelationIds.LOG_KEY);
        }
    }

    private void answerLater(Operation operation, Context context, UUID correlationId, CompletableFuture<?> future) {
        if (future.isDone()) {
            answers.succeed(context.res(), operation, future.join(), correlationId);
            return;
        }
        waiting.put(correlationId, future);
        if (stopping) {
            stopWaiting();
        }
        context.future(() -> future.handleAsync(
                (value, failure) -> {
                    waiting.remove(correlationId);
                    answer(operation, context, correlationId, future::join);
                    return null;
                },
                threads));
    }

    private String address(Context context) {
        return proxies.client(
                context.req().getRemoteAddr(), Collections.list(context.req().getHeaders("X-Forwarded-For")));
    }

    /** Every spelling that could sign in as one person must count against one bucket. */
    private static String account(@Nullable Caller caller, Inputs inputs) {
        return caller != null
                ? caller.principalId().toString()
                : inputs.body().path("handle").asText().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9._-]", "");
    }

    private record Route(Operation operation, @Nullable RateClass rateClass, Router.Handler<Caller> useCase) {}

    private interface Result {
        @Nullable
        Object get();
    }
}
