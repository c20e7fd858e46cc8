package dev.beckon.server.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class TestServerTest {
    @AutoClose
    final TestServer server = TestServer.start();

    @Test
    void eachServerHasAWorldOfItsOwnThatItsNodesShare() {
        JsonNode message = server.say("alex", "Allgemein", "hello");

        server.as("lotse").at(server.addNode()).get("/messages/{}", message).expect(200);
        try (TestServer other = TestServer.start()) {
            other.as("alex").get("/messages/{}", message).expectProblem(404, "not_found");
        }
    }

    @Test
    void movingTheClockEnforcesDeadlinesAfterARestartWithOtherSettings() {
        server.restart("run.queued_max_age=1h");
        JsonNode run = server.say("alex", "Allgemein", "@lotse hello").at("/dispatch/run_id");

        server.advance(Duration.ofHours(2));

        assertThat(server.as("alex")
                        .get("/runs/{}", run)
                        .expect(200)
                        .get("state_reason")
                        .asText())
                .isEqualTo("agent_unavailable");
    }
}
