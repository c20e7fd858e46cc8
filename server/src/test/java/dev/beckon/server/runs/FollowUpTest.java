package dev.beckon.server.runs;

import static dev.beckon.server.support.Moves.each;
import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class FollowUpTest {
    @AutoClose
    final TestServer server = TestServer.start("run.max_followups=3");

    final Moves moves = new Moves(server);
    final JsonNode first = moves.running();

    @Test
    void theyComeInOrderWithATokenForTheirOwnAuthorUntilTheyAreAbsorbed() {
        moves.grant("sam", "trigger", "Allgemein");
        JsonNode alexs = moves.sayAfter(first, "alex", "one");
        JsonNode sams = moves.sayAfter(first, "sam", "two");

        JsonNode events = moves.take("agent.followup");
        assertThat(each(events, "/payload/message_id")).containsExactly(text(alexs, "id"), text(sams, "id"));
        assertThat(new String(
                        Base64.getUrlDecoder()
                                .decode(text(events, "/1/invocation_token").split("\\.", -1)[1]),
                        StandardCharsets.UTF_8))
                .contains("\"sub\":\"" + server.id("sam"), "\"trigger_kind\":\"followup\"");
        absorb(alexs).expect(200);
        absorb(alexs).expect(200);
        assertThat(moves.triggerState(alexs)).isEqualTo("followup_delivered");

        server.advance(Duration.ofSeconds(61));
        assertThat(each(moves.take("agent.followup"), "/payload/message_id")).containsExactly(text(sams, "id"));
    }

    @Test
    void oneThatIsRefusedAtDeliveryOrAbsorptionFailsAndTheRunGoesOn() {
        JsonNode grant = moves.grant("sam", "trigger", "Allgemein");
        JsonNode delivered = moves.sayAfter(first, "sam", "one");
        moves.token("agent.followup");
        JsonNode undelivered = moves.sayAfter(first, "sam", "two");
        server.as("owner").delete("/grants/{}", grant).expect(204);

        assertThat(moves.take("agent.followup")).isEmpty();
        absorb(delivered).expectProblem(403, "agent_invocation_denied", "access_revoked");
        assertThat(List.of(delivered, undelivered)).map(moves::triggerState).containsOnly("failed access_revoked");
        assertThat(moves.runState(first)).isEqualTo("running");
    }

    @Test
    void itsTokenStartsARunThatWaitsForInputAgain() {
        moves.asAgent(first, "await-input").expect(200);
        JsonNode answer = moves.sayAfter(first, "alex", "yes");

        moves.start(first, moves.token("agent.followup")).expect(200);
        assertThat(moves.runState(first)).isEqualTo("running");
        assertThat(moves.triggerState(answer)).isEqualTo("followup_delivered");
    }

    @Test
    void theOldestLeftOverThatStillPassesOpensTheNextRunAndTheRestFollowIt() {
        JsonNode grant = moves.grant("sam", "trigger", "Allgemein");
        JsonNode refused = moves.sayAfter(first, "sam", "one");
        JsonNode opens = moves.sayAfter(first, "alex", "two");
        JsonNode follows = moves.sayAfter(first, "alex", "three");
        assertThat(moves.triggerState(moves.sayAfter(first, "alex", "four"))).isEqualTo("failed too_many_followups");
        server.as("owner").delete("/grants/{}", grant).expect(204);

        moves.finish(first, "completed").expect(200);

        JsonNode events = moves.take("agent.invocation,agent.followup");
        assertThat(each(events, "type")).containsExactly("agent.invocation", "agent.followup");
        assertThat(each(events, "/payload/message_id")).containsExactly(text(opens, "id"), text(follows, "id"));
        assertThat(each(events, "/payload/run_id"))
                .containsOnly(text(moves.reread(follows), "run_id"))
                .doesNotContain(text(first, "run_id"));
        assertThat(moves.triggerState(refused)).isEqualTo("failed access_revoked");
    }

    @Test
    void aCancelEndsThoseBeforeItWhileThoseAfterItWaitForTheNextRun() {
        JsonNode before = moves.sayAfter(first, "alex", "one");
        server.as("alex").post("/runs/{}/cancel", text(first, "run_id")).expect(200);
        JsonNode after = moves.sayAfter(first, "alex", "two");

        assertThat(moves.take("agent.followup")).isEmpty();
        absorb(after).expectProblem(409, "invalid_state_transition");
        moves.finish(first, "cancelled").expect(200);
        assertThat(moves.triggerState(before)).isEqualTo("cancelled user_cancelled");
        assertThat(each(moves.take("agent.invocation"), "/payload/message_id")).containsExactly(text(after, "id"));
    }

    private Request absorb(JsonNode followUp) {
        return moves.asAgent(first, "followups/" + text(followUp, "id") + "/absorb");
    }
}
