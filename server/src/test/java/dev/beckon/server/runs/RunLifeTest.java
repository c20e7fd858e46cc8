package dev.beckon.server.runs;

import static dev.beckon.server.support.Moves.each;
import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunLifeTest {
    @AutoClose
    final TestServer server = TestServer.start();

    final Moves moves = new Moves(server);

    @Test
    void theMessageFollowsItsRunFromReceivedToDone() {
        JsonNode message = moves.mention();
        String token = moves.token("agent.invocation");
        assertThat(moves.triggerState(message)).isEqualTo("queued");
        moves.start(message, token).expect(200);
        assertThat(moves.triggerState(message)).isEqualTo("working");
        assertThat(text(reply(message).expect(201), "/dispatch/step")).isEqualTo("origin");
        JsonNode run = moves.finish(message, "completed").expect(200);

        assertThat(moves.triggerState(message)).isEqualTo("done");
        assertThat(run.get("reply_count").asInt()).isOne();
        assertThat(moves.finish(message, "completed").expect(200)).isEqualTo(run);
        JsonNode events = server.as("alex")
                .get("/events")
                .query("types", "run.state_changed")
                .expect(200)
                .get("events");
        assertThat(each(events, "/payload/run/state")).containsExactly("queued", "running", "completed");
    }

    @Test
    void whatTheStateDoesNotAllowIsAConflict() {
        JsonNode message = moves.mention();
        String token = moves.token("agent.invocation");
        for (Request early :
                List.of(moves.finish(message, "completed"), moves.asAgent(message, "await-input"), reply(message))) {
            early.expectProblem(409, "invalid_state_transition");
        }
        moves.finish(message, "failed")
                .json("state", "failed", "reason", "no_model")
                .expect(200);

        assertThat(moves.triggerState(message)).isEqualTo("failed no_model");
        for (Request late : List.of(
                moves.finish(message, "cancelled"),
                moves.start(message, token),
                moves.asAgent(message, "heartbeat"),
                reply(message),
                server.as("alex").post("/runs/{}/cancel", text(message, "run_id")))) {
            late.expectProblem(409, "invalid_state_transition");
        }
    }

    @Test
    void onlyTheNewestTokenStartsARunAndOnlyItMayRepeatTheStart() {
        JsonNode message = moves.mention();
        String older = moves.token("agent.invocation");
        String newer = text(
                moves.poll("lotse", "second").query("types", "agent.invocation").expect(200),
                "/events/0/invocation_token");

        moves.start(message, older).expectProblem(403, "invocation_token_invalid", "superseded");
        moves.start(message, newer.substring(0, newer.length() - 8) + "AAAAAAAA")
                .expectProblem(403, "invocation_token_invalid", "invalid");
        moves.start(moves.mention(), newer).expectProblem(403, "invocation_token_invalid", "invalid");
        moves.start(message, newer).expect(200);
        moves.start(message, newer).expect(200);
        moves.start(message, older).expectProblem(409, "already_started");
    }

    @Test
    void aRunThatNobodyStartedIsOfferedAgainOnceItsTokenHasExpired() {
        JsonNode message = moves.mention();
        String first = moves.token("agent.invocation");
        assertThat(moves.take("agent.invocation")).isEmpty();
        server.advance(Duration.ofSeconds(61));
        moves.start(message, first).expectProblem(403, "invocation_token_invalid", "expired");

        JsonNode again = moves.take("agent.invocation").get(0);
        assertThat(again.get("redelivered").asBoolean()).isTrue();
        moves.start(message, text(again, "invocation_token")).expect(200);
    }

    @Test
    void aRenewedTokenSupersedesThatOfAQueuedRunAndIsCheckedAgain() {
        JsonNode message = moves.mention();
        String first = moves.token("agent.invocation");
        String renewed = text(moves.asAgent(message, "invocation-token").expect(200), "invocation_token");
        moves.start(message, first).expectProblem(403, "invocation_token_invalid", "superseded");
        moves.start(message, renewed).expect(200);
        moves.asAgent(message, "invocation-token").expect(200);

        moves.revoke("G-1");
        moves.asAgent(message, "invocation-token").expectProblem(403, "agent_invocation_denied", "access_revoked");
    }

    @Test
    void aSilentAgentLosesItsRunAndALateFinishTouchesNoNewerOne() {
        JsonNode message = moves.running();
        server.advance(Duration.ofMinutes(4));
        moves.asAgent(message, "heartbeat").expect(200);
        server.advance(Duration.ofMinutes(4));
        assertThat(moves.runState(message)).isEqualTo("running");
        server.advance(Duration.ofMinutes(2));
        assertThat(moves.runState(message)).isEqualTo("failed stale");

        JsonNode next = moves.sayAfter(message, "alex", "again");
        moves.finish(message, "completed").expectProblem(409, "invalid_state_transition");
        assertThat(moves.runState(next)).isEqualTo("queued");
    }

    @Test
    void afterARestartALeaseGetsOneFullTerm() {
        JsonNode message = moves.running();
        server.advance(Duration.ofMinutes(4));
        server.restart();
        server.advance(Duration.ofMinutes(4));
        assertThat(moves.runState(message)).isEqualTo("running");
        server.advance(Duration.ofMinutes(2));
        assertThat(moves.runState(message)).isEqualTo("failed stale");
    }

    @Test
    void heartbeatsCannotHoldAThreadForGood() {
        server.restart("run.max_duration=7m");
        JsonNode message = moves.running();
        server.advance(Duration.ofMinutes(4));
        moves.asAgent(message, "heartbeat").expect(200);
        server.advance(Duration.ofMinutes(4));
        assertThat(moves.triggerState(message)).isEqualTo("failed timeout");
    }

    @Test
    void aRunThatWaitsTooLongForItsAgentOrForInputFails() {
        JsonNode waiting = moves.running();
        moves.asAgent(waiting, "await-input").expect(200);
        JsonNode queued = moves.mention();
        server.advance(Duration.ofHours(47));
        assertThat(List.of(waiting, queued)).map(moves::runState).containsExactly("waiting_input", "queued");
        server.advance(Duration.ofHours(2));
        assertThat(List.of(waiting, queued)).map(moves::runState).containsOnly("failed agent_unavailable");
    }

    @Test
    void aCancelEndsAQueuedRunAtOnceAndAStartedOneByItsAgentOrAfterTheGrace() {
        JsonNode obeyed = moves.running();
        JsonNode ignored = moves.running();
        JsonNode queued = moves.mention();
        moves.grant("sam", "trigger", "Allgemein");
        server.as("sam").post("/runs/{}/cancel", text(queued, "run_id")).expectProblem(403, "forbidden", "not_self");
        List.of(obeyed, ignored, queued)
                .forEach(it -> server.as("alex")
                        .post("/runs/{}/cancel", text(it, "run_id"))
                        .expect(200));

        assertThat(each(moves.take("agent.invocation,run.cancel_requested"), "/payload/run_id"))
                .containsExactly(text(obeyed, "run_id"), text(ignored, "run_id"));
        assertThat(moves.asAgent(obeyed, "heartbeat")
                        .expect(200)
                        .get("cancel_requested")
                        .asBoolean())
                .isTrue();
        moves.finish(obeyed, "cancelled").expect(200);
        server.advance(Duration.ofSeconds(31));
        assertThat(List.of(queued, obeyed, ignored))
                .map(moves::triggerState)
                .containsExactly("cancelled user_cancelled", "cancelled user_cancelled", "cancelled cancel_timeout");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "access_revoked",
                "user_disabled",
                "channel_read_only",
                "tool_class_owner_only",
                "billing_mode_personal_not_holder"
            })
    void aLostRightStopsAStartedRunAndFailsAQueuedOneAtItsStartOrDelivery(String reason) {
        JsonNode started = moves.running();
        JsonNode delivered = moves.mention();
        String token = moves.token("agent.invocation");
        JsonNode undelivered = moves.mention();
        Client owner = server.as("owner");
        switch (reason) {
            case "access_revoked" -> moves.revoke("G-1");
            case "user_disabled" ->
                owner.post("/principals/{}/disable", server.id("alex")).expect(200);
            case "channel_read_only" -> moves.freeze();
            case "tool_class_owner_only" ->
                owner.patch("/agents/{}", server.id("lotse"))
                        .json("tool_class", "host")
                        .expect(200);
            default ->
                owner.patch("/agents/{}", server.id("lotse"))
                        .json("billing_mode", "personal", "credential_holder_id", server.id("owner"))
                        .expect(200);
        }
        server.advance(Duration.ZERO);

        assertThat(moves.runState(undelivered)).isEqualTo("queued");
        assertThat(each(moves.take("agent.invocation,run.cancel_requested"), "/payload/reason"))
                .containsExactly(reason);
        moves.start(delivered, token).expectProblem(403, "agent_invocation_denied", reason);
        moves.finish(started, "cancelled").expect(200);
        assertThat(List.of(started, delivered, undelivered))
                .map(moves::triggerState)
                .containsExactly("cancelled " + reason, "failed " + reason, "failed " + reason);
        assertThat(
                        server.count(
                                "select count(*) from audit where action = 'agent.invoke' and details->>'stage' in ('delivery', 'start')"))
                .isEqualTo(2);
    }

    @Test
    void theRunOfADisabledAgentEndsAfterTheGrace() {
        JsonNode message = moves.running();
        server.as("owner").post("/principals/{}/disable", server.id("lotse")).expect(200);
        server.advance(Duration.ZERO);
        server.advance(Duration.ofSeconds(31));
        assertThat(moves.runState(message)).isEqualTo("cancelled agent_disabled");
    }

    @Test
    void aChangedSwitchFailsAQueuedRunThatItNoLongerReachesButStopsNoStartedOne() {
        moves.behave("free_response", true);
        JsonNode started = server.say("alex", "Allgemein", "first");
        moves.start(started, moves.token("agent.invocation")).expect(200);
        JsonNode queued = server.say("alex", "Allgemein", "second");
        moves.behave("free_response", false);
        server.advance(Duration.ZERO);

        assertThat(moves.take("agent.invocation,run.cancel_requested")).isEmpty();
        assertThat(List.of(started, queued)).map(moves::runState).containsExactly("running", "failed access_revoked");
    }

    private Request reply(JsonNode message) {
        return server.as("lotse")
                .post("/threads/{}/messages", text(message, "/dispatch/thread_id"))
                .json("content_md", "@lotse here", "run_id", message.get("run_id"));
    }
}
