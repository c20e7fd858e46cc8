package dev.beckon.server.decide;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DecisionRouteTest {
    @AutoClose
    static final TestServer SERVER = TestServer.start();

    @Test
    void everyCaseGetsItsAnswerAndNothingIsWritten() throws IOException {
        long events = SERVER.count("select count(*) from events");

        for (JsonNode example : DecisionCases.all()) {
            DecisionCases.assertAnswers(example, decide(example.get("request")).expect(200));
        }

        assertThat(SERVER.count("select count(*) from events")).isEqualTo(events);
    }

    @Test
    void anIntegerIdIsTheSameAsItsTextAndComesBackAsItWasSent() throws IOException {
        ObjectNode request = followUp();
        request.withObject("/message/thread_operator").put("id", 1100000000000000001L);
        request.withObject("/message/active_run")
                .put("agent_id", "1100000000000000001")
                .put("run_id", "7");

        JsonNode answer = decide(request).expect(200);

        assertThat(answer.get("agent_id").toString()).isEqualTo("1100000000000000001");
        assertThat(answer.get("run_id").toString()).isEqualTo("\"7\"");
    }

    @Test
    void faultsOfTheSchemaAndOfTheRulesNameTheirField() throws IOException {
        ObjectNode withoutOrigin = followUp();
        withoutOrigin.withObject("/message").remove("origin");
        ObjectNode operatorInMain = followUp();
        operatorInMain.withObject("/message").put("thread_kind", "main");
        ObjectNode fraction = followUp();
        fraction.withObject("/message").put("thread_id", 1.0);
        ObjectNode denialWithoutReason = followUp();
        denialWithoutReason.withObject("/verdict").put("allowed", false);

        decide(withoutOrigin).expectFaults("/message/origin required");
        decide(operatorInMain).expectFaults("/message/thread_operator invalid");
        decide(fraction).expectFaults("/message/thread_id invalid_type");
        decide(denialWithoutReason).expectFaults("/verdict/reason invalid");
        decide(Request.object()).expectFaults("/message required");
    }

    @Test
    void itNeedsASignIn() throws IOException {
        SERVER.anonymous().post("/decisions").body(followUp()).expectProblem(401, "unauthenticated");
    }

    private static ObjectNode followUp() throws IOException {
        return DecisionCases.all().get(1).get("request").deepCopy();
    }

    private static Request decide(JsonNode request) {
        return SERVER.as("robin").post("/decisions").body(request);
    }
}
