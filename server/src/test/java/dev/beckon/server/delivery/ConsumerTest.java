package dev.beckon.server.delivery;

import static dev.beckon.server.support.Moves.each;
import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.GatewayClient;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsumerTest {
    @AutoClose
    final TestServer server = TestServer.start("agent.max_inflight_events=3", "agent.max_consumers=2");

    final Moves moves = new Moves(server);

    @Test
    void aWaitingPollGetsTheInvocationWithASignedToken() throws Exception {
        var waiting = moves.poll("lotse", "main")
                .query("types", "agent.invocation")
                .query("wait_ms", 20_000)
                .sendAsync();
        await().until(() -> server.count("select count(*) from consumers") == 1);
        JsonNode message = moves.mention();

        String[] token =
                text(waiting.join().expect(200), "/events/0/invocation_token").split("\\.", -1);
        JsonNode keys = server.anonymous().get("/instance/jwks").expect(200);
        // The JDK's own Ed25519, which shares no code with the signer. The prefix makes the raw key an X.509 one.
        byte[] key = HexFormat.of()
                .parseHex("302a300506032b6570032100" + HexFormat.of().formatHex(decode(text(keys, "/keys/0/x"))));
        var check = java.security.Signature.getInstance("Ed25519");
        check.initVerify(java.security.KeyFactory.getInstance("Ed25519")
                .generatePublic(new java.security.spec.X509EncodedKeySpec(key)));
        check.update((token[0] + "." + token[1]).getBytes(StandardCharsets.US_ASCII));
        assertThat(check.verify(decode(token[2]))).isTrue();

        JsonNode claims = new ObjectMapper().readTree(decode(token[1]));
        assertThat(List.of(
                        "iss",
                        "aud",
                        "sub",
                        "run_id",
                        "message_id",
                        "thread_id",
                        "channel_id",
                        "space_id",
                        "trigger_kind",
                        "billing_mode",
                        "tool_class"))
                .map(name -> text(claims, name))
                .containsExactly(
                        text(keys, "issuer"),
                        server.id("lotse").toString(),
                        server.id("alex").toString(),
                        text(message, "run_id"),
                        text(message, "id"),
                        text(message, "/dispatch/thread_id"),
                        server.id("Allgemein").toString(),
                        server.id("Support").toString(),
                        "message",
                        "organization",
                        "chat");
        assertThat(claims.get("exp").asLong() - claims.get("iat").asLong()).isEqualTo(60);
    }

    @Test
    void whatWasNotAcknowledgedComesAgainAlsoAfterARestart() {
        List.of("1", "2", "3", "4").forEach(content -> server.say("alex", "Allgemein", content));
        server.say("sam", "Kampagnen", "not for lotse");
        JsonNode first = messages("main");
        assertThat(each(first, "/payload/message/content_md")).containsExactly("1", "2", "3");
        ack("main", first.at("/0/seq")).expect(204);
        ack("main", 0).expect(204);
        server.restart();

        JsonNode again = messages("main");
        assertThat(each(again, "/payload/message/content_md")).containsExactly("2", "3", "4");
        assertThat(each(again, "redelivered")).containsExactly("true", "true", null);
        ack("main", 1_000_000).expectFaults("/seq too_large");
        ack("unknown", 1).expectProblem(404, "not_found");
    }

    @Test
    void aNewConsumerStartsAtTheFurthestOneButNotAfterWaitingWork() {
        server.say("alex", "Allgemein", "old");
        JsonNode waiting = moves.mention();
        ack("main", moves.poll("lotse", "main").expect(200).get("head_seq")).expect(204);

        JsonNode events = moves.poll("lotse", "second").expect(200).get("events");
        assertThat(text(events, "/0/payload/run_id")).isEqualTo(text(waiting, "run_id"));
        moves.poll("lotse", "third").expectFaults("/name limit_reached");
    }

    @Test
    void aNewerPollOrAResetEndsTheOneThatWaits() {
        moves.take("message.created");
        var waiting = moves.poll("lotse", "main").query("wait_ms", 20_000).sendAsync();
        await().until(() -> server.count("select epoch from consumers") == 2);

        await().until(() -> server.as("lotse")
                                .post("/agents/me/consumers/main/reset")
                                .send()
                                .status()
                        == 204
                && waiting.isDone());
        waiting.join().expectProblem(409, "conflict", "replaced");
    }

    @Test
    void oneEventThatCannotBeReadOrDeliveredBlocksNoOther() {
        JsonNode unreadable = moves.mention();
        JsonNode undeliverable = moves.mention();
        JsonNode sound = moves.mention();
        server.jdbi().useHandle(handle -> {
            handle.execute(
                    "update events set payload = 'broken' where resource_id = ?::uuid", text(unreadable, "run_id"));
            handle.execute("delete from messages where id = ?::uuid", text(undeliverable, "id"));
        });
        server.restart();

        assertThat(each(moves.take("agent.invocation"), "/payload/run_id")).containsExactly(text(sound, "run_id"));
    }

    @Test
    void workThatAConsumerDoesNotAskForKeepsNoOtherFromBeingOfferedAgain() {
        // As many as the window holds, and due before the run that nobody starts.
        List.of("1", "2", "3").forEach(content -> moves.sayAfter(moves.running(), "alex", content));
        server.advance(Duration.ofSeconds(5));
        JsonNode dropped = moves.mention();
        moves.token("agent.invocation");

        server.advance(Duration.ofSeconds(61));

        assertThat(each(moves.take("agent.invocation"), "/payload/run_id")).containsExactly(text(dropped, "run_id"));
        assertThat(moves.take("agent.followup")).hasSize(3);
    }

    @Test
    void theEventListHasNoTokenAndIsJudgedByTheRightsOfTheMoment() {
        moves.mention();
        JsonNode page = server.as("lotse").get("/events").expect(200);
        assertThat(each(page.get("events"), "type"))
                .endsWith(
                        "message.created",
                        "thread.created",
                        "message.created",
                        "run.state_changed",
                        "agent.invocation");
        assertThat(page.toString()).doesNotContain("invocation_token");
        assertThat(page.get("next_cursor")).isEqualTo(page.get("head_seq"));
        assertThat(each(server.as("alex").get("/events").expect(200).get("events"), "type"))
                .contains("message.created")
                .doesNotContain("agent.invocation");

        moves.revoke("G-1");
        assertThat(server.as("alex").get("/events").expect(200).get("events")).isEmpty();
        assertThat(each(server.as("lotse").get("/events").expect(200).get("events"), "type"))
                .doesNotContain("agent.invocation");
        server.as("alex")
                .get("/events")
                .query("after", page.get("head_seq").asLong() + 1)
                .expectProblem(410, "resync_required");
    }

    /** Each way to read a channel must also wake a reader who waits, and must survive the filter in the database. */
    @ParameterizedTest
    @ValueSource(strings = {"owner", "instance", "space", "channel", "everyone", "operator", "former operator"})
    void everyKindOfReaderHearsAtOnceAndCatchesUpLater(String kind) {
        JsonNode opener = server.say("owner", "Werkzeuge", "@runner hello");
        Client owner = server.as("owner");
        String reader = kind.equals("owner") ? kind : kind.endsWith("operator") ? "runner" : "sam";
        switch (kind) {
            case "instance" ->
                owner.post("/grants")
                        .json("subject_id", server.id("sam"), "target_kind", kind, "level", "read")
                        .expect(201);
            case "space" ->
                owner.post("/grants")
                        .json(
                                "subject_id",
                                server.id("sam"),
                                "target_kind",
                                kind,
                                "target_id",
                                server.id("Engineering"),
                                "level",
                                "read")
                        .expect(201);
            case "channel" -> moves.grant("sam", "read", "Werkzeuge");
            case "everyone" ->
                owner.post("/grants")
                        .json(
                                "everyone",
                                true,
                                "target_kind",
                                "space",
                                "target_id",
                                server.id("Engineering"),
                                "level",
                                "read")
                        .expect(201);
            case "former operator" ->
                owner.put("/channels/{}/operator", server.id("Werkzeuge"))
                        .json("mode", "none")
                        .expect(200);
            default -> {}
        }
        try (GatewayClient socket = GatewayClient.ready(server.as(reader), "types", List.of("message.created"))) {
            for (String content : List.of("one", "two")) {
                moves.sayAfter(opener, "owner", content);
                assertThat(text(socket.next(), "/payload/message/content_md")).isEqualTo(content);
            }
        }
        server.restart();
        assertThat(each(server.as(reader).get("/events").expect(200).get("events"), "/payload/message/content_md"))
                .contains("one", "two");
    }

    private JsonNode messages(String consumer) {
        return moves.poll("lotse", consumer)
                .query("types", "message.created")
                .expect(200)
                .get("events");
    }

    private Request ack(String consumer, Object seq) {
        return server.as("lotse").post("/agents/me/consumers/{}/ack", consumer).json("seq", seq);
    }

    private static byte[] decode(String part) {
        return Base64.getUrlDecoder().decode(part);
    }
}
