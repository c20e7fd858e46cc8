package dev.beckon.server.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.read.ListAppender;
import dev.beckon.api.OpenApi;
import dev.beckon.app.Refusal;
import dev.beckon.http.pipeline.Problem;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

class AnswersTest {
    private static final Object NO_EVENTS = Request.object("events", List.of(), "next_cursor", 0, "head_seq", 0);
    private static final StagedServer SERVER =
            new StagedServer(Map.of("ratelimit.enabled", "false", "http.max_threads", "16", "metrics.token", "m"));

    @BeforeEach
    void reset() {
        SERVER.reset();
    }

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    @ParameterizedTest
    @EnumSource(
            value = Refusal.Code.class,
            mode = EnumSource.Mode.EXCLUDE,
            names = {"RATE_LIMITED", "INTERNAL_ERROR"})
    void everyRefusalIsAProblemOfTheDocument(Refusal.Code code) {
        SERVER.stage(call -> {
            throw Refusal.of(code, "a_reason", "A detail.");
        });

        var problem = SERVER.alex.get("/me").send().json();

        assertThat(problem.get("code").asText()).isEqualToIgnoringCase(code.name());
        assertThat(problem.get("reason").asText()).isEqualTo("a_reason");
    }

    @Test
    void theETagQuotesTheVersion() {
        SERVER.stage(call -> RequestChecksTest.settings().put("settings_version", 3));

        assertThat(SERVER.alex
                        .get("/channels/{}/behavior", UUID.randomUUID())
                        .send()
                        .header("ETag"))
                .isEqualTo("\"3\"");
    }

    @Test
    void theTestClientRefusesAnAnswerThatTheDocumentDoesNotAllow() {
        SERVER.stage(
                call -> RequestChecksTest.settings().put("settings_version", 3).put("extra", 1));

        assertThatThrownBy(SERVER.alex.get("/channels/{}/behavior", UUID.randomUUID())::send)
                .hasMessageContaining("UNKNOWN_MEMBER");
    }

    @Test
    void theUseCaseAndItsLogHaveTheCorrelationIdOfTheAnswer() {
        SERVER.stage(call -> {
            throw Refusal.of(Refusal.Code.CONFLICT, call.caller().correlationId() + " " + MDC.get("correlation_id"));
        });

        Response response = SERVER.alex.get("/me").send();

        String id = response.header("Correlation-Id");
        assertThat(response.json().get("detail").asText()).isEqualTo(id + " " + id);
    }

    @Test
    void anUnexpectedExceptionIsLoggedAndAnsweredWithoutItsMessage() {
        Logger logger = (Logger) LoggerFactory.getLogger(Problem.class);
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        logger.addAppender(log);
        logger.setAdditive(false);
        SERVER.stage(call -> {
            throw new IllegalStateException("secret", new SQLException("Failing row contains (secret)", "23514"));
        });
        try {
            Response response = SERVER.alex.get("/me").sendExpectingAnything().join();

            assertThat(response.expectProblem(500, "internal_error").toString()).doesNotContain("secret");
            assertThat(log.list).hasSize(1);
            assertThat(log.list.get(0).getFormattedMessage()).contains(response.header("Correlation-Id"));
            assertThat(ThrowableProxyUtil.asString(log.list.get(0).getThrowableProxy()))
                    .contains("IllegalStateException", "23514", "AnswersTest")
                    .doesNotContain("secret");
        } finally {
            logger.detachAppender(log);
            logger.setAdditive(true);
        }
    }

    @Test
    void longPollsHoldNoThread() {
        CompletableFuture<Object> news = new CompletableFuture<>();
        SERVER.stage(call -> news);
        List<CompletableFuture<Response>> polls =
                Stream.generate(SERVER.alex.get("/events")::sendAsync).limit(50).toList();

        await().until(() -> SERVER.calls.size() == polls.size());
        SERVER.nobody.get("/healthz").expect(200);
        news.complete(NO_EVENTS);

        polls.forEach(poll -> poll.join().expect(200));
    }

    @Test
    void aRefusalReachesAClientThatIsStillSending() {
        for (int i = 0; i < 30; i++) {
            SERVER.nobody.post("/spaces").raw(new byte[2_000_000]).expectProblem(401, "unauthenticated");
            SERVER.alex.post("/spaces").raw(new byte[2_000_000]).expectProblem(413, "payload_too_large");
        }
    }

    @Test
    void aFutureThatFailsGivesItsProblem() {
        CompletableFuture<Object> news = new CompletableFuture<>();
        SERVER.stage(call -> news);
        CompletableFuture<Response> poll = SERVER.alex.get("/events").sendAsync();
        await().until(() -> !SERVER.calls.isEmpty());

        news.completeExceptionally(Refusal.of(Refusal.Code.RESYNC_REQUIRED, "Too old."));

        poll.join().expectProblem(410, "resync_required");
    }

    @Test
    void aStopEndsLongPollsAndFinishesWhatIsInFlight() {
        StagedServer stopping = new StagedServer(Map.of());
        CompletableFuture<Object> commit = new CompletableFuture<>();
        stopping.stage(
                call -> call.parameter("wait_ms", Integer.class) > 0 ? new CompletableFuture<>() : commit.join());
        CompletableFuture<Response> poll =
                stopping.alex.get("/events?wait_ms=60000").sendAsync();
        CompletableFuture<Response> inFlight = stopping.alex.get("/events").sendAsync();
        await().until(() -> stopping.calls.size() == 2);

        CompletableFuture<Void> stop = CompletableFuture.runAsync(stopping::close);

        poll.join().expectProblem(503, "unavailable");
        assertThat(stop).isNotDone();
        commit.complete(NO_EVENTS);
        inFlight.join().expect(200);
        stop.join();
    }

    @Test
    void anUnknownRouteOrMethodIsAProblem() {
        SERVER.alex.get("/nothing").expectProblem(404, "not_found");
        Response response = SERVER.alex.delete("/spaces").send();
        response.expectProblem(405, "method_not_allowed");
        assertThat(response.header("Allow").split(", ")).containsExactlyInAnyOrder("GET", "HEAD", "POST");
        SERVER.alex.request("BREW", "/spaces").expectProblem(405, "method_not_allowed");
    }

    @Test
    void headIsCheckedLikeGet() {
        assertThat(SERVER.nobody.request("HEAD", "/me").send().status()).isEqualTo(401);
    }

    @Test
    void headersThatAreTooLongAreAProblem() {
        SERVER.alex.get("/me").header("X-Long", "x".repeat(20_000)).expectProblem(431, "payload_too_large");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nonsense\r\n\r\n",
                "GET /api/v1/runs/%zz HTTP/1.1\r\nHost: a\r\n\r\n",
                "GET /api/v1/runs/%ff HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer alex\r\n\r\n",
                "GET /api/v1/spaces?cursor=%z HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer alex\r\n\r\n",
                "POST /api/v1/auth/sessions HTTP/1.1\r\nHost: a\r\nContent-Length: 90\r\n\r\n{\"handle\"",
                "POST /api/v1/auth/sessions HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n"
            })
    void brokenHttpIsAProblem(String request) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), SERVER.alex.root().getPort())) {
            socket.getOutputStream().write(request.getBytes(ISO_8859_1));
            socket.shutdownOutput();

            assertThat(new String(socket.getInputStream().readAllBytes(), ISO_8859_1))
                    .startsWith("HTTP/1.1 400")
                    .contains("application/problem+json", "\"malformed_request\"", "Correlation-Id");
        }
    }

    @Test
    void readinessFollowsTheDatabaseButHealthDoesNot() {
        SERVER.ready = false;
        SERVER.nobody.get("/readyz").expectProblem(503, "unavailable");
        SERVER.nobody.get("/healthz").expect(200);
        SERVER.ready = true;
        SERVER.nobody.get("/readyz").expect(200);
    }

    @Test
    void theDocumentIsPublic() throws IOException {
        assertThat(SERVER.nobody.get("/openapi.yaml").send().text()).isEqualTo(new String(OpenApi.yaml(), ISO_8859_1));
    }

    @Test
    void metricsNeedTheirOwnTokenAndAreOffWithoutOne() {
        assertThat(SERVER.nobody.as("m").get("/metrics").send().text()).isEqualTo("beckon_up 1\n");
        SERVER.alex.get("/metrics").expectProblem(401, "unauthenticated");
        SERVER.nobody.get("/metrics").expectProblem(401, "unauthenticated");
        try (StagedServer byDefault = new StagedServer(Map.of())) {
            byDefault.nobody.as("m").get("/metrics").expectProblem(404, "not_found");
        }
    }
}
