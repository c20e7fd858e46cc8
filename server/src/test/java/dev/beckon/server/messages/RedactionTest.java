package dev.beckon.server.messages;

import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RedactionTest {
    private static final String SECRET = "pasted-secret-4711";

    @AutoClose
    final TestServer server = TestServer.start();

    final Moves moves = new Moves(server);

    @Test
    void afterwardsNoTableNodeOrRepeatHasTheText() {
        var other = server.addNode();
        Request byKey = server.as("alex")
                .post("/threads/{}/messages", server.mainThread("Allgemein"))
                .json("content_md", "@lotse " + SECRET, "client_msg_id", "a")
                .idempotencyKey("k");
        JsonNode message = byKey.expect(201);
        moves.token("agent.invocation");
        Request events = server.as("alex")
                .at(other)
                .get("/events")
                .query("after", message.get("seq").asLong() - 1);
        assertThat(events.send().text()).contains(SECRET);
        assertThat(tablesWithTheSecret()).containsExactly("messages");
        moves.freeze();

        JsonNode redacted =
                server.as("alex").post("/messages/{}/redact", message).expect(200);

        assertThat(redacted.get("redacted").asBoolean()).isTrue();
        assertThat(tablesWithTheSecret()).isEmpty();
        assertThat(events.send().text()).doesNotContain(SECRET).contains("message.updated");
        assertThat(server.as("alex").get("/events").send().text()).doesNotContain(SECRET);
        assertThat(text(byKey.expect(201), "content_md")).isEmpty();
        assertThat(byKey.idempotencyKey("another").expect(200)).isEqualTo(redacted);
        assertThat(moves.runState(message)).isEqualTo("cancelled redacted");
        assertThat(server.as("alex").post("/messages/{}/redact", message).expect(200))
                .isEqualTo(redacted);
        assertThat(server.count("select count(*) from audit where action = 'message.redact'"))
                .isOne();
    }

    @Test
    void afterwardsNoFingerprintLetsTheTextBeGuessed() {
        Function<String, Request> post = text -> server.as("alex")
                .post("/threads/{}/messages", server.mainThread("Allgemein"))
                .json("content_md", text);
        JsonNode message = post.apply(SECRET).idempotencyKey("secret").expect(201);
        post.apply("hello").idempotencyKey("other").expect(201);

        server.as("alex").post("/messages/{}/redact", message).expect(200);

        assertThat(server.count("select length(fingerprint) from answers where key = 'secret'"))
                .isZero();
        assertThat(post.apply("a guess").idempotencyKey("secret").expect(201))
                .isEqualTo(post.apply(SECRET).idempotencyKey("secret").expect(201));
        post.apply("a guess").idempotencyKey("other").expectProblem(422, "idempotency_key_reuse");
        server.as("alex")
                .post("/threads/{}/messages", server.mainThread("Eskalation"))
                .json("content_md", "news")
                .idempotencyKey("secret")
                .expectProblem(422, "idempotency_key_reuse");
        server.as("alex")
                .post("/channels/{}/threads", server.id("Allgemein"))
                .json("parent_message_id", message.get("id"))
                .idempotencyKey("secret")
                .expectProblem(422, "idempotency_key_reuse");
    }

    @Test
    void aPendingFollowUpIsCancelledAndAStartedRunGoesOn() {
        JsonNode first = moves.running();
        JsonNode followUp = moves.sayAfter(first, "alex", SECRET);

        server.as("alex").post("/messages/{}/redact", followUp).expect(200);
        server.as("alex").post("/messages/{}/redact", first).expect(200);

        assertThat(moves.triggerState(followUp)).isEqualTo("cancelled redacted");
        assertThat(moves.take("agent.followup")).isEmpty();
        assertThat(moves.runState(first)).isEqualTo("running");
    }

    @Test
    void theDraftsOfAnAnswerGoWithIt() {
        server.addNode();
        JsonNode asked = moves.running();
        // Drafts are stored only once the nodes know of each other.
        await().until(() -> {
            server.as("lotse")
                    .put("/runs/{}/draft", text(asked, "run_id"))
                    .json("content_md", SECRET)
                    .expect(200);
            return tablesWithTheSecret().contains("signals");
        });
        JsonNode answer = moves.sayAfter(asked, "lotse", SECRET);

        server.as("owner").post("/messages/{}/redact", answer).expect(200);

        assertThat(tablesWithTheSecret()).isEmpty();
    }

    @Test
    void onlyTheAuthorOrAManagerMay() {
        JsonNode message = server.say("alex", "Allgemein", SECRET);
        moves.grant("sam", "trigger", "Allgemein");
        server.as("sam").post("/messages/{}/redact", message).expectProblem(403, "forbidden", "not_self");

        moves.grant("sam", "read", "Allgemein", "manage", true);
        server.as("sam").post("/messages/{}/redact", message).expect(200);
    }

    private List<String> tablesWithTheSecret() {
        return server
                .jdbi()
                .withHandle(handle -> handle.select("select tablename from pg_tables where schemaname = 'public'")
                        .mapTo(String.class)
                        .list())
                .stream()
                .filter(table ->
                        server.count("select count(*) from " + table + " t where t::text like ?", "%" + SECRET + "%")
                                > 0)
                .toList();
    }
}
