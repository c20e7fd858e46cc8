package dev.beckon.server.http;

import dev.beckon.api.Call;
import dev.beckon.api.Json;
import dev.beckon.api.Router;
import dev.beckon.api.Routes;
import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.Settings;
import dev.beckon.domain.access.Principal;
import dev.beckon.http.HttpKeys;
import dev.beckon.http.WebServer;
import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.operations.OperationsRoutes;
import dev.beckon.server.support.Client;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The real web server with use cases that a test stages, for what the pipeline does before and after them. Every token
 * but "wrong" is a principal of its own. Unless a test says otherwise, a use case answers 409.
 */
final class StagedServer implements AutoCloseable {
    final List<Call<Caller>> calls = new CopyOnWriteArrayList<>();
    final Client nobody;
    final Client alex;
    volatile boolean ready = true;

    private final WebServer server;
    private volatile Router.Handler<Caller> useCase;
    private volatile Instant now = Instant.parse("2027-01-01T00:00:00Z");

    StagedServer(Map<String, String> given) {
        Map<String, String> texts = new HashMap<>(given);
        texts.put("http.port", "0");
        Routes<Caller> staged = router -> ApiDocument.INSTANCE.operations().stream()
                .filter(operation -> operation.path().startsWith("/api/"))
                .forEach(operation -> router.add(operation.id(), call -> {
                    calls.add(call);
                    return useCase.handle(call);
                }));
        reset();
        server = WebServer.start(
                new Settings(HttpKeys.ALL, texts),
                Json.newMapper(),
                new StillClock(),
                StagedServer::authenticate,
                (caller, interest) -> {
                    throw Refusal.notFound();
                },
                List.of(staged, new OperationsRoutes(() -> ready, () -> "beckon_up 1\n")));
        nobody = new Client(URI.create("http://127.0.0.1:" + server.port()));
        alex = nobody.as("alex");
    }

    void reset() {
        calls.clear();
        stage(call -> {
            throw Refusal.of(Refusal.Code.CONFLICT, "The use case was reached.");
        });
    }

    void stage(Router.Handler<Caller> next) {
        useCase = next;
    }

    void advance(Duration time) {
        now = now.plus(time);
    }

    Call<Caller> lastCall() {
        return calls.get(calls.size() - 1);
    }

    @Override
    public void close() {
        server.close();
    }

    private static Caller authenticate(String token, UUID correlationId) {
        if (token.equals("wrong")) {
            throw Refusal.of(Refusal.Code.UNAUTHENTICATED, "The token is unknown.");
        }
        Principal.Kind kind = token.equals("agent") ? Principal.Kind.AGENT : Principal.Kind.USER;
        return new Caller(
                UUID.nameUUIDFromBytes(token.getBytes(StandardCharsets.UTF_8)), kind, token, correlationId, null);
    }

    private final class StillClock extends Clock {
        @Override
        public Instant instant() {
            return now;
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            throw new UnsupportedOperationException();
        }
    }
}
