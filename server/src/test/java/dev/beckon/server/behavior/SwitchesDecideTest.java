package dev.beckon.server.behavior;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.GatewayClient;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SwitchesDecideTest extends Support {
    @Test
    void eachSwitchDecidesTheVeryNextMessageOnEveryNode() {
        Client elsewhere = alex.at(server.addNode());
        UUID main = server.mainThread("Allgemein");
        grant("texter", "write", false);

        for (Client author : List.of(alex, elsewhere)) {
            change();
            assertThat(outcome(author, main, "Hello")).isEqualTo("none");
            assertThat(outcome(author, main, "@texter hello")).isEqualTo("reject");

            change("require_mention", false);
            JsonNode thread = dispatch(author, main, "Hello").get("thread_id");
            assertThat(thread.asText()).isNotEqualTo(main.toString());
            assertThat(outcome(author, thread, "And more")).isEqualTo("followup");

            change("thread_require_mention", true);
            assertThat(outcome(author, thread, "And more")).isEqualTo("none");
            assertThat(outcome(author, main, "Hello")).isEqualTo("none");

            change("thread_require_mention", true, "free_response", true);
            assertThat(outcome(author, thread, "And more")).isEqualTo("followup");
            assertThat(outcome(author, main, "Hello")).isEqualTo("invoke");

            change("allow_mentioned_agents", true);
            assertThat(outcome(author, main, "@texter hello")).isEqualTo("invoke");

            change("auto_thread", false);
            JsonNode inPlace = dispatch(author, main, "@lotse hello");
            assertThat(inPlace.get("thread_id").asText()).isEqualTo(main.toString());
            author.post("/runs/{}/cancel", inPlace.get("run_id")).expect(200);
        }
    }

    @Test
    void aDeliveryIsJudgedByTheSwitchesOfItsOwnMoment() {
        change("require_mention", false);
        JsonNode unasked = server.say("alex", "Allgemein", "Hello").at("/dispatch/run_id");
        JsonNode asked = server.say("alex", "Allgemein", "@lotse hello").at("/dispatch/run_id");

        change("require_mention", true);

        try (GatewayClient socket = GatewayClient.ready(lotse, "consumer", "main")) {
            assertThat(socket.next("agent.invocation").at("/payload/run_id")).isEqualTo(asked);
        }
        assertThat(alex.get("/runs/{}", unasked).expect(200).get("state").asText())
                .isEqualTo("failed");
    }

    private static String outcome(Client author, Object thread, String text) {
        return dispatch(author, thread, text).get("outcome").asText();
    }

    private static JsonNode dispatch(Client author, Object thread, String text) {
        return author.post("/threads/{}/messages", thread)
                .json("content_md", text)
                .expect(201)
                .get("dispatch");
    }
}
