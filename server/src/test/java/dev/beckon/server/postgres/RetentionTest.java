package dev.beckon.server.postgres;

import static dev.beckon.server.support.Moves.each;
import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.GatewayClient;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RetentionTest {
    @AutoClose
    final TestServer server =
            TestServer.start("retention.step_rows=2", "event.retention=1h", "idempotency.retention=1h");

    final Moves moves = new Moves(server);

    @Test
    void byDefaultMessagesAndTheAuditLogStayWhileEventsAndKeysGo() {
        server.as("alex")
                .post("/threads/{}/messages", server.mainThread("Allgemein"))
                .json("content_md", "old")
                .idempotencyKey("k")
                .expect(201);
        moves.poll("lotse", "main").query("limit", 1).expect(200);
        long audited = server.count("select count(*) from audit");
        age(Duration.ofHours(2));
        server.say("alex", "Allgemein", "new");
        age(Duration.ZERO);

        assertThat(List.of("messages", "audit", "events", "answers"))
                .map(table -> server.count("select count(*) from " + table))
                .containsExactly(2L, audited, 1L, 0L);
        server.as("alex").get("/events").query("after", 0).expectProblem(410, "resync_required");
        moves.poll("lotse", "main").expectProblem(410, "resync_required");
        server.as("lotse").post("/agents/me/consumers/main/reset").expect(204);
        assertThat(each(moves.take("message.created"), "/payload/message/content_md"))
                .containsExactly("new");
    }

    @Test
    void whatAnActiveRunNeedsStaysUntilItHasEnded() {
        server.restart("message.retention=1h", "audit.retention=1h");
        moves.finish(moves.running(), "completed").expect(200);
        JsonNode waiting = moves.mention();
        moves.sayAfter(waiting, "alex", "and this");
        List.of("1", "2", "3").forEach(content -> server.say("alex", "Allgemein", "old text " + content));
        age(Duration.ofHours(2));

        assertThat(List.of("messages", "runs", "audit"))
                .map(table -> server.count("select count(*) from " + table))
                .containsExactly(3L, 1L, 0L);
        assertThat(server.as("alex").get("/events").send().text()).doesNotContain("old text");
        server.as("lotse").post("/agents/me/consumers/main/reset").expect(204);
        JsonNode work = moves.take("agent.invocation,agent.followup");
        moves.start(waiting, text(work, "/0/invocation_token")).expect(200);
        moves.asAgent(waiting, "followups/" + text(work, "/1/payload/message_id") + "/absorb")
                .expect(200);
        moves.finish(waiting, "completed").expect(200);

        age(Duration.ofHours(2));
        assertThat(List.of("messages", "runs", "events"))
                .map(table -> server.count("select count(*) from " + table))
                .containsOnly(0L);
    }

    @Test
    void anIdleSocketMovesItsCursorBeforeRetentionPassesIt() {
        moves.take("message.created");
        try (GatewayClient socket = GatewayClient.ready(server.as("lotse"), "consumer", "main")) {
            long last =
                    server.say("sam", "Kampagnen", "not for lotse").get("seq").asLong();
            await().until(() -> {
                server.advance(Duration.ofMinutes(20));
                return server.count("select cursor from consumers") == last;
            });
            age(Duration.ofHours(2));
            moves.mention();
            socket.next("agent.invocation");
        }
    }

    private void age(Duration time) {
        server.advance(time);
        server.node().prune();
        server.node().prune();
    }
}
