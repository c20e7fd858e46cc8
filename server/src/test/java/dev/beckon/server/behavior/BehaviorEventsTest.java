package dev.beckon.server.behavior;

import static dev.beckon.server.support.Moves.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.GatewayClient;
import dev.beckon.server.support.Request;
import java.util.List;
import org.junit.jupiter.api.Test;

class BehaviorEventsTest extends Support {
    private static final String SETTINGS = "channel.settings_changed";
    private static final String CONFIG = "agent.config_changed";

    private final long start = head();

    @Test
    void aNewPromptTellsTheReadersAndThenTheOperatorOnlyTheVersion() {
        change("prompt", "Be brief.");

        JsonNode events = eventsAfter(start, lotse);
        assertThat(each(events, "/type")).containsExactly(SETTINGS, CONFIG);
        assertThat(each(events, "/seq")).containsExactly(Long.toString(start + 1), Long.toString(start + 2));
        assertThat(each(events, "/audience")).containsExactly(null, "self");
        assertThat(head()).isEqualTo(start + 2);
        for (JsonNode event : events) {
            assertThat(event.get("payload")).isEqualTo(Request.object("channel_id", allgemein, "settings_version", 2));
            assertThat(event.get("resource")).isEqualTo(Request.object("kind", "channel", "id", allgemein));
            assertThat(event.get("scope"))
                    .isEqualTo(Request.object("space_id", server.id("Support"), "channel_id", allgemein));
        }
        assertThat(each(eventsAfter(start, alex), "/type")).containsExactly(SETTINGS);
        assertThat(each(eventsAfter(start, owner), "/type")).containsExactly(SETTINGS);
        assertThat(eventsAfter(start, server.as("sam"))).isEmpty();
    }

    @Test
    void onlyThePromptAndTheSkillsAreTheAgentsConfiguration() {
        change("free_response", true);
        change("history_backfill_limit", 5);
        change("skills", List.of("triage"));

        assertThat(each(eventsAfter(start, lotse), "/type")).containsExactly(SETTINGS, SETTINGS, SETTINGS, CONFIG);
    }

    @Test
    void aChannelWithoutAnOperatorTellsNoAgent() {
        owner.put("/channels/{}/operator", allgemein).json("mode", "none").expect(200);
        long before = head();

        change("prompt", "Be brief.");

        assertThat(head()).isEqualTo(before + 1);
        assertThat(each(eventsAfter(before, lotse), "/type")).containsExactly(SETTINGS);
    }

    @Test
    void openSocketsGetWhatAPollWould() {
        try (GatewayClient operator =
                        GatewayClient.ready(lotse, "consumer", "main", "types", List.of(SETTINGS, CONFIG));
                GatewayClient reader = GatewayClient.ready(alex);
                GatewayClient stranger = GatewayClient.ready(server.as("sam"))) {
            change("prompt", "Be brief.");
            // Events come in order, so whatever a socket was to get is there before these.
            server.say("alex", "Allgemein", "Done.");
            server.say("sam", "Kampagnen", "Done.");

            assertThat(operator.next().get("type").asText()).isEqualTo(SETTINGS);
            assertThat(operator.next().get("type").asText()).isEqualTo(CONFIG);
            assertThat(reader.next().get("type").asText()).isEqualTo(SETTINGS);
            assertThat(reader.next().get("type").asText()).isEqualTo("message.created");
            assertThat(stranger.next().get("type").asText()).isEqualTo("message.created");
        }
    }

    @Test
    void anAgentThatNoLongerOperatesTheChannelMissesItsConfigurationEvent() {
        change("prompt", "Be brief.");

        operate("Allgemein", "runner");

        JsonNode polled = lotse.get("/agents/me/consumers/main/events")
                .query("wait_ms", 0)
                .expect(200);
        for (JsonNode events :
                List.of(eventsAfter(start, lotse), polled.get("events"), eventsAfter(start, server.as("runner")))) {
            assertThat(each(events, "/type")).contains(SETTINGS).doesNotContain(CONFIG);
        }
        try (GatewayClient socket = GatewayClient.ready(lotse, "after", start)) {
            assertThat(socket.next().get("type").asText()).isEqualTo(SETTINGS);
            assertThat(socket.next().get("type").asText()).isEqualTo("channel.updated");
        }
    }
}
