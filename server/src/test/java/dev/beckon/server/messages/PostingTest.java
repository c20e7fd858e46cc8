package dev.beckon.server.messages;

import static dev.beckon.server.support.Moves.each;
import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import dev.beckon.server.support.TestServer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PostingTest {
    @AutoClose
    final TestServer server = TestServer.start("message.max_content_bytes=100", "message.page_max_bytes=300");

    final Moves moves = new Moves(server);

    @Test
    void aMentionOpensAThreadWithAQueuedRunAndItsAnchor() {
        JsonNode message = server.say("alex", "Allgemein", "@Lotse, ask @sam");

        assertThat(text(message, "/dispatch/outcome")).isEqualTo("invoke");
        assertThat(message.get("mention_ids"))
                .extracting(JsonNode::asText)
                .containsExactly(server.id("lotse").toString(), server.id("sam").toString());
        assertThat(moves.triggerState(message)).isEqualTo("received");
        assertThat(moves.runState(message)).isEqualTo("queued");
        JsonNode thread = server.as("alex")
                .get("/threads/{}", text(message, "/dispatch/thread_id"))
                .expect(200);
        assertThat(List.of("parent_message_id", "operator_agent_id", "title", "title_source"))
                .map(name -> text(thread, name))
                .containsExactly(text(message, "id"), server.id("lotse").toString(), "", "auto");
        JsonNode anchor = server.as("alex")
                .get("/threads/{}/messages", thread)
                .expect(200)
                .at("/items/0");
        assertThat(List.of("kind", "content_md", "/author/handle", "run_id"))
                .map(name -> text(anchor, name))
                .containsExactly("run", "", "lotse", text(message, "run_id"));
    }

    @Test
    void explainGivesWhatPostingThenGivesAndWritesNothing() {
        moves.grant("sam", "write", "Allgemein");
        moves.grant("texter", "write", "Allgemein");
        moves.grant("alex", "trigger", "Notizen");
        String[][] cases = {
            {"alex", "Allgemein", "hello", "none mentions null"},
            {"alex", "Allgemein", "`@lotse` is code", "none mentions null"},
            {"alex", "Allgemein", "@runner is not visible here", "none mentions null"},
            {"alex", "Allgemein", "@lotse and @texter", "reject mentions multiple_agents_mentioned"},
            {"alex", "Allgemein", "@texter", "reject mentions agent_not_allowed_here"},
            {"sam", "Allgemein", "@lotse", "reject trigger_right no_trigger_right"},
            {"texter", "Allgemein", "@lotse", "none origin null"},
            {"alex", "Notizen", "@assistent", "reject invoke_check billing_mode_personal_not_holder"},
            {"owner", "Notizen", "@assistent", "invoke invoke_check null"},
        };
        for (String[] it : cases) {
            long before = server.count("select seq + (select count(*) from audit) from head");
            JsonNode explained = server.as(it[0])
                    .post("/threads/{}/explain", server.mainThread(it[1]))
                    .json("content_md", it[2])
                    .expect(200);
            assertThat(server.count("select seq + (select count(*) from audit) from head"))
                    .isEqualTo(before);

            JsonNode dispatch = server.say(it[0], it[1], it[2]).get("dispatch");
            assertThat(text(dispatch, "outcome") + " " + text(dispatch, "step") + " " + text(dispatch, "reason"))
                    .isEqualTo(it[3]);
            for (String name : List.of("outcome", "step", "reason", "explanation", "agent_id")) {
                assertThat(explained.get(name)).isEqualTo(dispatch.get(name));
            }
        }
        assertThat(server.count("select count(*) from runs")).isOne();
        assertThat(server.count("select count(*) from threads where kind = 'thread'"))
                .isOne();
    }

    @Test
    void aRefusalByTheCheckIsStoredShownAndAudited() {
        server.as("owner")
                .patch("/agents/{}", server.id("lotse"))
                .json("tool_class", "host")
                .expect(200);

        assertThat(moves.triggerState(moves.mention())).isEqualTo("failed tool_class_owner_only");
        assertThat(
                        server.count(
                                "select count(*) from audit where action = 'agent.invoke' and reason = 'tool_class_owner_only'"))
                .isOne();
        assertThat(server.as("owner")
                        .get("/rejections")
                        .expect(200)
                        .at("/items/0/reason")
                        .asText())
                .isEqualTo("tool_class_owner_only");
    }

    @Test
    void aDisabledOperatorOfAThreadIsNamedAsTheReason() {
        JsonNode first = moves.running();
        moves.finish(first, "completed").expect(200);
        server.as("owner").post("/principals/{}/disable", server.id("lotse")).expect(200);

        assertThat(moves.triggerState(moves.sayAfter(first, "alex", "still there?")))
                .isEqualTo("failed agent_disabled");
    }

    @Test
    void aGuestAnswersAMentionButNotDuringAnotherRun() {
        moves.grant("texter", "write", "Allgemein");
        moves.behave("allow_mentioned_agents", true);

        assertThat(text(server.say("alex", "Allgemein", "@texter"), "/dispatch/agent_id"))
                .isEqualTo(server.id("texter").toString());
        assertThat(moves.triggerState(moves.sayAfter(moves.mention(), "alex", "@texter")))
                .isEqualTo("failed run_active_other_agent");
    }

    @Test
    void aVoiceMessageNeedsSomebodyToTranscribeIt() {
        Request voice = post("content_md", "@lotse", "kind", "voice");
        assertThat(text(voice.expect(201), "/dispatch/reason")).isEqualTo("voice_unsupported");

        server.as("owner")
                .patch("/agents/{}", server.id("lotse"))
                .json("voice_input", true)
                .expect(200);
        assertThat(text(voice.expect(201), "/dispatch/outcome")).isEqualTo("invoke");
    }

    @Test
    void aClientMsgIdGivesTheFirstMessageAgainEvenInAFrozenChannel() {
        Request request = post("content_md", "@lotse once", "client_msg_id", "a");
        JsonNode first = request.expect(201);
        moves.freeze();

        Response again = request.send();
        assertThat(again.expect(200)).isEqualTo(first);
        assertThat(again.header("Idempotent-Replay")).isEqualTo("true");
        post("content_md", "other", "client_msg_id", "a").expectProblem(422, "idempotency_key_reuse");
        post("content_md", "@lotse once", "client_msg_id", "a", "kind", "voice")
                .expectProblem(422, "idempotency_key_reuse");
        post("content_md", "new", "client_msg_id", "b").expectProblem(403, "channel_read_only");
    }

    @Test
    void anIdempotencyKeyGivesTheStoredAnswer() {
        Request request = post("content_md", "@lotse once").idempotencyKey("k");
        JsonNode first = request.expect(201);
        moves.token("agent.invocation");

        Response again = request.send();
        assertThat(again.expect(201)).isEqualTo(first);
        assertThat(again.header("Idempotent-Replay")).isEqualTo("true");
        post("content_md", "other").idempotencyKey("k").expectProblem(422, "idempotency_key_reuse");
    }

    @Test
    void repeatsAtTheSameMomentMakeOneMessageAndOneRun() {
        Request byId = post("content_md", "@lotse", "client_msg_id", "a");
        Request byKey = post("content_md", "@lotse").idempotencyKey("k");
        var answers = IntStream.range(0, 24)
                .mapToObj(i -> (i % 2 == 0 ? byId : byKey).sendAsync())
                .toList();

        assertThat(answers.stream()
                        .map(answer -> text(answer.join().json(), "id"))
                        .distinct())
                .hasSize(2)
                .doesNotContainNull();
        assertThat(server.count("select count(*) from runs")).isEqualTo(2);
    }

    @Test
    void badInputWritesNothing() {
        post("content_md", "ä".repeat(51)).expectFaults("/content_md too_long");
        post("content_md", "x", "run_id", UUID.randomUUID()).expectProblem(404, "not_found");

        assertThat(server.count("select count(*) from messages")).isZero();
        post("content_md", "ä".repeat(50)).expect(201);
    }

    @Test
    void messagesPageInBothDirections() {
        List.of("1", "2", "3").forEach(content -> server.say("alex", "Allgemein", content));
        for (String order : List.of("oldest", "newest")) {
            Supplier<Request> list = () -> server.as("alex")
                    .get("/threads/{}/messages", server.mainThread("Allgemein"))
                    .query("order", order)
                    .query("limit", 2);
            JsonNode first = list.get().expect(200);
            JsonNode second =
                    list.get().query("cursor", text(first, "next_cursor")).expect(200);

            assertThat(each(first.get("items"), "content_md") + "" + each(second.get("items"), "content_md"))
                    .isEqualTo(order.equals("oldest") ? "[1, 2][3]" : "[3, 2][1]");
            assertThat(second.has("next_cursor")).isFalse();
            list.get().query("cursor", "nonsense").expectFaults("/cursor invalid");
        }
    }

    @Test
    void aPageOfLargeMessagesEndsEarlyAndTheNextGoesOn() {
        List<String> posted = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            posted.add(text(server.say("alex", "Allgemein", "\u00E4".repeat(50)), "id"));
        }
        for (String order : List.of("oldest", "newest")) {
            Supplier<Request> list = () -> server.as("alex")
                    .get("/threads/{}/messages", server.mainThread("Allgemein"))
                    .query("order", order);
            JsonNode first = list.get().expect(200);
            assertThat(each(first.get("items"), "id")).isEqualTo(posted.subList(0, 3));
            JsonNode second =
                    list.get().query("cursor", text(first, "next_cursor")).expect(200);

            assertThat(each(second.get("items"), "id")).isEqualTo(posted.subList(3, 5));
            assertThat(second.has("next_cursor")).isFalse();
            Collections.reverse(posted);
        }
    }

    @Test
    void aThreadGrowsFromOneMessageOrStandsInAForum() {
        JsonNode parent = server.say("alex", "Allgemein", "hello");
        Request fromParent = server.as("alex")
                .post("/channels/{}/threads", server.id("Allgemein"))
                .json("parent_message_id", parent.get("id"));
        assertThat(text(fromParent.expect(201), "operator_agent_id"))
                .isEqualTo(server.id("lotse").toString());
        fromParent.expectProblem(409, "conflict");
        server.as("alex")
                .post("/channels/{}/threads", server.id("Eskalation"))
                .json("parent_message_id", parent.get("id"))
                .expectFaults("/parent_message_id invalid");
        server.as("alex")
                .post("/channels/{}/threads", server.id("Allgemein"))
                .json()
                .expectFaults("/parent_message_id required");

        server.as("robin")
                .post("/channels/{}/threads", server.id("Projekt-A"))
                .json()
                .expectFaults("/title required");
        server.as("robin")
                .post("/channels/{}/threads", server.id("Projekt-A"))
                .json("title", "Plan")
                .expect(201);
        assertThat(each(
                        server.as("robin")
                                .get("/channels/{}/threads", server.id("Projekt-A"))
                                .expect(200)
                                .get("items"),
                        "title"))
                .containsExactly("Plan");
    }

    @Test
    void aDirectMessageIsForItsPeopleAloneAndTriggersNothing() {
        JsonNode dm = server.as("alex")
                .post("/direct-messages")
                .json("participant_ids", List.of(server.id("sam")))
                .expect(201);
        assertThat(server.as("sam")
                        .post("/direct-messages")
                        .json("participant_ids", List.of(server.id("alex")))
                        .expect(200))
                .isEqualTo(dm);
        server.as("alex")
                .post("/direct-messages")
                .json("participant_ids", List.of(server.id("lotse")))
                .expectFaults("/participant_ids/0 invalid");

        JsonNode message = server.as("alex")
                .post("/threads/{}/messages", text(dm, "main_thread_id"))
                .json("content_md", "@lotse private")
                .expect(201);
        assertThat(text(message, "/dispatch/step")).isEqualTo("direct_message");
        server.as("owner").get("/messages/{}", message).expectProblem(404, "not_found");
        assertThat(server.as("sam").get("/events").send().text()).contains("private");
        assertThat(server.as("owner").get("/events").send().text()).doesNotContain("private", text(dm, "id"));
    }

    private Request post(Object... body) {
        return server.as("alex")
                .post("/threads/{}/messages", server.mainThread("Allgemein"))
                .json(body);
    }
}
