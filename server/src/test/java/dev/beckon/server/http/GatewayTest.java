package dev.beckon.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.GatewayClient;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What a socket delivers, and how it follows the rights. */
class GatewayTest {
    private static final List<String> INVOCATIONS = List.of("agent.invocation");
    private static final List<String> MESSAGES = List.of("message.created");

    private final TestServer server = TestServer.start("agent.max_inflight_events=4");
    private final List<GatewayClient> sockets = new ArrayList<>();

    @AfterEach
    void stop() {
        sockets.forEach(GatewayClient::close);
        server.close();
    }

    @Test
    void anAgentGetsItsWorkWithATokenAndAPersonWatchesTheAnswerGrow() {
        Client lotse = server.as("lotse");
        GatewayClient agent = ready(lotse, "consumer", "main", "types", INVOCATIONS);
        GatewayClient alex = ready(server.as("alex"));

        server.say("alex", "Allgemein", "@lotse hello");

        JsonNode invocation = agent.next();
        JsonNode run = invocation.at("/payload/run_id");
        lotse.post("/runs/{}/start", run)
                .json("invocation_token", invocation.get("invocation_token"))
                .expect(200);
        lotse.put("/runs/{}/draft", run).json("content_md", "Hel").expect(200);
        JsonNode draft = alex.next("run.progress");
        assertThat(draft.at("/payload/content_md").asText()).isEqualTo("Hel");
        assertThat(draft.has("seq")).isFalse();
        assertThat(alex.frames().toString()).contains("@lotse hello").doesNotContain("invocation_token");
    }

    @Test
    void aSocketStartsAtTheHeadOrGoesOnAfterAPosition() {
        JsonNode first = server.say("alex", "Allgemein", "one");
        server.say("alex", "Allgemein", "two");
        GatewayClient live = ready(server.as("alex"), "types", MESSAGES);
        GatewayClient resumed = ready(server.as("alex"), "types", MESSAGES, "after", first.get("seq"));

        server.say("alex", "Allgemein", "three");

        assertThat(live.frames().get(0).at("/d/principal/handle").asText()).isEqualTo("alex");
        assertThat(text(live.next())).isEqualTo("three");
        assertThat(List.of(text(resumed.next()), text(resumed.next()))).containsExactly("two", "three");
    }

    @Test
    void aNewSocketReplacesTheOldOneAndGetsWhatWasNotAcknowledged() {
        GatewayClient old = ready(server.as("lotse"), "consumer", "main", "types", INVOCATIONS);
        server.say("alex", "Allgemein", "@lotse hello");
        JsonNode first = old.next();

        JsonNode again = ready(server.as("lotse"), "consumer", "main", "types", INVOCATIONS)
                .next();

        assertThat(old.awaitClose()).isEqualTo(4015);
        assertThat(again.get("id")).isEqualTo(first.get("id"));
        assertThat(again.get("redelivered").asBoolean()).isTrue();
        assertThat(again.get("invocation_token")).isNotEqualTo(first.get("invocation_token"));
    }

    @Test
    void aPollOnAnotherNodeReplacesASocket() {
        GatewayClient socket = ready(server.as("lotse"), "consumer", "main");

        server.as("lotse")
                .at(server.addNode())
                .get("/agents/me/consumers/main/events")
                .expect(200);

        assertThat(socket.awaitClose()).isEqualTo(4015);
    }

    @Test
    void aFullWindowWaitsForAnAckAndComesAgainAfterTheTimeout() {
        GatewayClient agent = ready(server.as("lotse"), "consumer", "main", "types", MESSAGES);
        List.of("1", "2", "3", "4", "5", "6").forEach(text -> server.say("alex", "Allgemein", text));
        JsonNode first = agent.next();
        assertThat(List.of(text(agent.next()), text(agent.next()), text(agent.next())))
                .containsExactly("2", "3", "4");

        assertThat(text(agent.ack(first).next())).isEqualTo("5");

        server.advance(Duration.ofSeconds(31));
        JsonNode again = agent.next();
        assertThat(text(again)).isEqualTo("2");
        assertThat(again.get("redelivered").asBoolean()).isTrue();
    }

    @Test
    void aRevokedGrantFiltersAnOpenSocketFromTheNextEventOn() {
        Client owner = server.as("owner");
        owner.post("/grants")
                .json(
                        "subject_id",
                        server.id("alex"),
                        "target_kind",
                        "space",
                        "target_id",
                        server.id("Marketing"),
                        "level",
                        "read")
                .expect(201);
        GatewayClient alex = ready(server.as("alex"), "types", MESSAGES);
        server.say("owner", "Allgemein", "before");
        assertThat(text(alex.next())).isEqualTo("before");

        owner.delete("/grants/{}", server.id("G-1")).expect(204);
        server.say("owner", "Allgemein", "hidden");
        server.say("owner", "Kampagnen", "visible");

        assertThat(text(alex.next())).isEqualTo("visible");
    }

    @Test
    void anEndedCredentialClosesItsSocketOnEveryNode() {
        GatewayClient signedOut = ready(server.as("alex"));
        GatewayClient disabled = ready(server.as("lotse").at(server.addNode()), "consumer", "main");
        GatewayClient expired = ready(server.as("sam"));

        server.as("alex").delete("/auth/sessions/current").expect(204);
        assertThat(signedOut.awaitClose()).isEqualTo(4012);
        server.as("owner").post("/principals/{}/disable", server.id("lotse")).expect(200);
        assertThat(disabled.awaitClose()).isEqualTo(4012);
        server.advance(Duration.ofDays(31));
        assertThat(expired.awaitClose()).isEqualTo(4012);
    }

    @Test
    void aStopTellsSocketsToComeBack() {
        GatewayClient alex = ready(server.as("alex"));

        server.stop();

        assertThat(alex.awaitClose()).isIn(1001, 1013);
    }

    private GatewayClient ready(Client client, Object... namesAndValues) {
        GatewayClient socket = GatewayClient.ready(client, namesAndValues);
        sockets.add(socket);
        return socket;
    }

    private static String text(JsonNode event) {
        return event.at("/payload/message/content_md").asText();
    }
}
