package dev.beckon.server.commands;

import static dev.beckon.server.support.Request.object;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AutocompleteTest extends CommandWorld {
    private static final String REQUESTED = "command.autocomplete_requested";

    private final JsonNode escalate = register("lotse", escalate());

    AutocompleteTest() {
        super("command.autocomplete_timeout=30s", "command.autocomplete_max_choices=2", "database.pool_size=2");
    }

    @Test
    void theOwnerIsAskedWithATokenDuringARunAndItsAnswerIsCheckedAndCapped() {
        UUID thread = thread("Allgemein");
        ask("alex", thread, "lotse");
        long head = head();
        var waiting = complete(
                        alex, "option", "ticket", "value", "4", "thread_id", thread, "options", pairs("priority", "p1"))
                .sendAsync();

        JsonNode event = next(lotse).get(0);
        JsonNode request = event.at("/payload/request_id");

        assertThat(event.has("seq")).isFalse();
        assertThat(event.get("payload"))
                .isEqualTo(object(
                        "request_id",
                        request,
                        "command_id",
                        id(escalate),
                        "channel_id",
                        server.id("Allgemein"),
                        "option",
                        "ticket",
                        "value",
                        "4",
                        "options",
                        pairs("priority", "p1")));
        assertThat(claims(event).personId()).isEqualTo(server.id("alex"));
        assertThat(claims(event).about())
                .containsEntry("trigger_kind", "autocomplete")
                .doesNotContainKey("run_id");
        assertThat(poll("lotse", REQUESTED)).as("a consumer is asked once").isEmpty();
        assertAlike(answer(texter, request, "Mine", "1"), answer(texter, UNKNOWN, "Mine", "1"));
        answer(lotse, request, " ", "1", "Two", "2\n")
                .expectFaults("/choices/0/name too_short", "/choices/1/value invalid");
        answer(lotse, request, "One", "41", "Two", "42", "Three", "43").expect(204);
        assertThat(waiting.join().expect(200)).isEqualTo(object("choices", pairs("One", "41", "Two", "42")));
        answer(lotse, request, "Again", "1").expectProblem(404, "not_found");
        assertThat(head()).isEqualTo(head);
    }

    @Test
    void silenceGivesAnEmptyList() {
        server.restart("command.autocomplete_timeout=50ms");

        assertThat(complete(alex, "option", "ticket", "value", "").expect(200).get("choices"))
                .isEmpty();
        assertThat(poll("lotse", REQUESTED)).isEmpty();
    }

    @Test
    void questionAndAnswerMayEachUseAnotherNode() {
        Client listening = lotse.at(server.addNode());
        Client answering = lotse.at(server.addNode());
        var waiting = complete(alex, "option", "ticket", "value", "").sendAsync();

        answer(answering, next(listening).get(0).at("/payload/request_id"), "One", "1")
                .expect(204);

        assertThat(waiting.join().expect(200).get("choices")).hasSize(1);
    }

    @Test
    void aNodeThatHasNotHeardTheQuestionTakesItsAnswer() {
        Client listening = lotse.at(server.addNode());
        var waiting = complete(alex, "option", "ticket", "value", "").sendAsync();
        JsonNode request = next(listening).get(0).at("/payload/request_id");
        URI newcomer = server.addNode();

        answer(texter.at(newcomer), request, "Mine", "2").expectProblem(404, "not_found");
        answer(lotse.at(newcomer), request, "One", "1").expect(204);

        assertThat(waiting.join().expect(200).get("choices")).isEqualTo(json(pairs("One", "1")));
    }

    @Test
    void manyWaitingRequestsHoldNeitherTheWriterNorAConnection() {
        var waiting = IntStream.range(0, 40)
                .mapToObj(i ->
                        complete(alex, "option", "ticket", "value", "v" + i).sendAsync())
                .toList();
        List<JsonNode> asked = new ArrayList<>();
        while (asked.size() < waiting.size()) {
            asked.addAll(next(lotse));
        }

        alex.get("/messages/{}", server.say("alex", "Allgemein", "Still here")).expect(200);

        assertThat(waiting).noneMatch(CompletableFuture::isDone);
        asked.forEach(event -> answer(
                        lotse,
                        event.at("/payload/request_id"),
                        "Echo",
                        event.at("/payload/value").asText())
                .expect(204));
        for (int i = 0; i < waiting.size(); i++) {
            assertThat(waiting.get(i).join().expect(200).at("/choices/0/value").asText())
                    .isEqualTo("v" + i);
        }
    }

    @Test
    void theRightIsCheckedAgainBeforeEachConsumerIsAsked() {
        var waiting = complete(alex, "option", "ticket", "value", "").sendAsync();
        JsonNode request = next(lotse).get(0).at("/payload/request_id");
        owner.delete("/grants/{}", server.id("G-1")).expect(204);

        assertThat(events(lotse.get("/agents/me/consumers/other/events").query("types", REQUESTED)))
                .isEmpty();

        assertThat(texts(audit("agent.invoke", "deny"), "/details/event_type")).containsExactly(REQUESTED);
        answer(lotse, request).expect(204);
        waiting.join().expect(200);
    }

    @Test
    void aForumNeedsNoThreadToAsk() {
        owner.put("/channels/{}/operator", server.id("Projekt-A"))
                .json("mode", "agent", "agent_id", server.id("lotse"))
                .expect(200);
        var waiting = server.as("robin")
                .post("/channels/{}/commands/{}/autocomplete", server.id("Projekt-A"), escalate)
                .json("option", "ticket", "value", "")
                .sendAsync();

        JsonNode event = next(lotse).get(0);
        answer(lotse, event.at("/payload/request_id"), "One", "1").expect(204);

        assertThat(claims(event).about()).doesNotContainKey("thread_id");
        assertThat(waiting.join().expect(200).get("choices")).hasSize(1);
    }

    @Test
    void aRequestIsCheckedLikeAnInvocation() {
        grant("sam", "write", "Allgemein");

        complete(server.as("robin"), "option", "ticket", "value", "").expectProblem(404, "not_found");
        complete(server.as("sam"), "option", "nope", "value", "")
                .expectProblem(403, "agent_invocation_denied", "level_insufficient");
        complete(alex, "option", "nope", "value", "").expectFaults("/option unknown_member");
        complete(alex, "option", "priority", "value", "\n", "options", pairs("priority", "x"))
                .expectFaults("/option invalid", "/value invalid", "/options/0/value invalid_enum");
        complete(alex, "option", "ticket", "value", "x".repeat(65_536)).expectFaults(" too_large");

        assertThat(poll("lotse", REQUESTED)).isEmpty();
    }

    private Request complete(Client person, Object... members) {
        return person.post("/channels/{}/commands/{}/autocomplete", server.id("Allgemein"), escalate)
                .json(members);
    }

    private static List<JsonNode> next(Client agent) {
        List<JsonNode> events = events(agent.get("/agents/me/consumers/main/events")
                .query("types", REQUESTED)
                .query("wait_ms", 20_000));
        assertThat(events).isNotEmpty();
        return events;
    }

    private static Request answer(Client agent, Object request, String... choices) {
        return agent.post("/command-autocompletions/{}/answer", request).json("choices", pairs(choices));
    }
}
