package dev.beckon.server.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.GatewayClient;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** How the gateway closes sockets that break its rules. */
class GatewayLimitsTest {
    @AutoClose
    private static final TestServer SERVER = TestServer.start();

    private final Client alex = SERVER.as("alex");

    static Stream<Arguments> undecodable() {
        return Stream.of(
                Arguments.of(GatewayClient.TEXT, "", 4002),
                Arguments.of(GatewayClient.TEXT, "{\"op\": \"identify\", \"d\": {\"token\": \"secret", 4002),
                Arguments.of(GatewayClient.TEXT, "[".repeat(5000), 4002),
                Arguments.of(GatewayClient.TEXT, "{\"op\": \"secret\", \"d\": {}}", 4002),
                Arguments.of(GatewayClient.TEXT, "{\"op\": \"identify\", \"d\": {\"tokn\": \"secret\"}}", 4002),
                Arguments.of(GatewayClient.TEXT, "{\"op\": \"identify\", \"d\": null}", 4002),
                Arguments.of(GatewayClient.TEXT, "{\"op\": \"ack\", \"d\": {\"seq\": 1e999}}", 4002),
                Arguments.of(GatewayClient.BINARY, "{}", 4002),
                Arguments.of(GatewayClient.TEXT, "\"\u00ff\"", 1007),
                Arguments.of(GatewayClient.TEXT, " ".repeat(9000), 1009),
                Arguments.of(3, "", 1002));
    }

    @ParameterizedTest(name = "{index}: {2}")
    @MethodSource("undecodable")
    void aFrameThatCannotBeDecodedClosesTheSocket(int opcode, String bytes, int code) {
        try (GatewayClient socket = new GatewayClient(alex)) {
            assertThat(socket.send(opcode, bytes.getBytes(ISO_8859_1)).awaitClose())
                    .isEqualTo(code);
            assertThat(socket.frames()).hasSize(code == 4002 ? 1 : 0).asString().doesNotContain("secret");
        }
    }

    @Test
    void aByteOrderMarkMakesNoDifference() {
        try (GatewayClient socket = new GatewayClient(alex)) {
            String frame = "\uFEFF{\"op\": \"identify\",\r\n\"d\": {\"token\": \"" + alex.token() + "\\n\"}}\r\n";

            assertThat(socket.send(GatewayClient.TEXT, frame.getBytes(UTF_8))
                            .expect("ready")
                            .has("head_seq"))
                    .isTrue();
        }
    }

    @Test
    void anAckBeforeIdentifyIsNotIdentified() {
        try (GatewayClient socket = new GatewayClient(alex)) {
            assertThat(socket.ack(Request.object("seq", 1)).awaitClose()).isEqualTo(4003);
        }
    }

    @Test
    void aRefusedIdentifyGetsItsProblemAndThenItsCloseCode() {
        refused(new GatewayClient(alex.as("wrong")).identify(), "unauthenticated", 4004);
        refused(new GatewayClient(alex).identify("consumer", "main"), "forbidden", 1008);
        refused(new GatewayClient(alex).identify("after", 1_000_000), "resync_required", 4010);
        refused(new GatewayClient(alex).identify("types", List.of("news")), "validation_failed", 4002);
        refused(GatewayClient.ready(alex).identify(), "conflict", 1008);
    }

    @Test
    void withoutAnUpgradeThereIsNoSuchRoute() {
        alex.get("/gateway").expectProblem(404, "not_found");
    }

    @Test
    void silenceClosesASocketButPongsKeepItOpen() {
        try (TestServer server = TestServer.start(
                        "gateway.identify_timeout=1s", "gateway.ping_interval=100ms", "gateway.read_timeout=1s");
                GatewayClient unidentified = new GatewayClient(server.anonymous());
                GatewayClient dead = GatewayClient.ready(server.as("alex")).ignorePings();
                GatewayClient alive = GatewayClient.ready(server.as("alex"))) {
            alive.awaitPings(15);

            assertThat(unidentified.awaitClose()).isEqualTo(4003);
            assertThat(dead.awaitClose()).isEqualTo(4014);
            server.say("alex", "Allgemein", "still there");
            assertThat(alive.next().get("type").asText()).isEqualTo("message.created");
        }
    }

    @Test
    void aReaderThatStopsDelaysNobodyAndIsCutOff() {
        int messages = 150;
        try (TestServer server = TestServer.start("gateway.read_timeout=1s", "gateway.max_sockets_per_principal=1");
                GatewayClient stopped = GatewayClient.ready(server.as("owner"));
                GatewayClient reading = GatewayClient.ready(server.as("alex"))) {
            refused(new GatewayClient(server.as("owner")).identify(), "rate_limited", 1013);

            // More than the buffers of the connection hold.
            for (int i = 0; i < messages; i++) {
                JsonNode message = server.say("alex", "Allgemein", "x".repeat(60_000));
                assertThat(reading.next().get("seq")).isEqualTo(message.get("seq"));
            }

            await().atMost(Duration.ofSeconds(20))
                    .untilAsserted(() -> GatewayClient.ready(server.as("owner")).close());
            assertThat(stopped.awaitClose()).isIn(4014, GatewayClient.CUT_OFF);
            assertThat(stopped.frames()).hasSizeLessThan(messages);
        }
    }

    @Test
    void openingSocketsCountsAgainstTheRateOfReads() {
        try (TestServer server =
                TestServer.start("ratelimit.enabled=true", "ratelimit.read.burst=1", "ratelimit.read.per_minute=1")) {
            GatewayClient.ready(server.as("alex")).close();

            refused(new GatewayClient(server.as("alex")).identify(), "rate_limited", 1013);
        }
    }

    private static void refused(GatewayClient socket, String problem, int closeCode) {
        try (socket) {
            assertThat(socket.expect("error").get("code").asText()).isEqualTo(problem);
            assertThat(socket.awaitClose()).isEqualTo(closeCode);
        }
    }
}
