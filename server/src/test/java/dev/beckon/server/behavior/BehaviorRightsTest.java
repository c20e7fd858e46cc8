package dev.beckon.server.behavior;

import static dev.beckon.server.support.Moves.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class BehaviorRightsTest extends Support {
    @Test
    void onlyAHolderOfManageReadsIt() {
        grant("robin", "read", true);

        for (Client manager : List.of(owner, server.as("robin"))) {
            Response response = manager.get("/channels/{}/behavior", allgemein).send();
            assertThat(response.expect(200)).isEqualTo(atVersion(1));
            assertThat(response.header("ETag")).isEqualTo("\"1\"");
        }
        alex.get("/channels/{}/behavior", allgemein).expectProblem(403, "forbidden", "capability_missing");
        lotse.get("/channels/{}/behavior", allgemein).expectProblem(403, "forbidden", "capability_missing");
        server.as("sam").get("/channels/{}/behavior", allgemein).expectProblem(404, "not_found");
    }

    @Test
    void anUnreadableChannelAnswersExactlyLikeAnUnknownOne() {
        Client sam = server.as("sam");
        JsonNode dm = sam.post("/direct-messages")
                .json("participant_ids", List.of(server.id("sam"), server.id("alex")))
                .expect(201);

        assertLikeUnknown(allgemein, id -> sam.get("/channels/{}/behavior", id));
        assertLikeUnknown(
                allgemein, id -> sam.put("/channels/{}/behavior", id).ifMatch(7).body(settings()));
        assertLikeUnknown(server.id("Notizen"), id -> server.as("texter").get("/agents/me/channels/{}/config", id));
        assertLikeUnknown(dm, id -> owner.get("/channels/{}/behavior", id));
        sam.get("/channels/{}/behavior", dm).expectProblem(403, "forbidden", "capability_missing");
    }

    @Test
    void aChangeNeedsManageBeforeItAsksForAStepUp() {
        server.advance(Duration.ofMinutes(6));

        put(owner, 1, "prompt", "Be brief.").expectProblem(401, "step_up_required");
        put(alex, 1, "prompt", "Be brief.").expectProblem(403, "forbidden", "capability_missing");
        put(lotse, 1, "prompt", "Be brief.").expectProblem(403, "forbidden", "capability_missing");
        put(server.as("sam"), 1, "prompt", "Be brief.").expectProblem(404, "not_found");

        assertThat(stored()).isEqualTo(atVersion(1));
        assertThat(each(audit(), "/decision")).containsOnly("deny");
        assertThat(each(audit(), "/reason"))
                .containsExactly("no_grant", "capability_missing", "capability_missing", "step_up_required");
        owner.post("/auth/step-up").json("password", TestServer.PASSWORD).expect(204);
        put(owner, 1, "prompt", "Be brief.").expect(200);
    }

    @Test
    void aPersonalTokenHasNeitherOwnerPowersNorAStepUp() {
        grant("robin", "read", true);
        Client robin = withPersonalToken(server.as("robin"));

        put(withPersonalToken(owner), 1).expectProblem(404, "not_found");
        put(robin, 1).expectProblem(403, "forbidden", "step_up_not_possible");
        robin.get("/channels/{}/behavior", allgemein).expect(200);
    }

    @Test
    void theChecksRunInTheirOrder() {
        String tooLong = "x".repeat(65);
        owner.post("/channels/{}/archive", allgemein).expect(200);
        Request unconditional = server.as("sam").put("/channels/{}/behavior", allgemein);

        unconditional.body(settings("mood", "kind")).expectFaults("/mood unknown_member");
        unconditional.body(settings("prompt", tooLong)).expectProblem(428, "precondition_required");
        assertThat(put(alex, 7, "prompt", tooLong).expect(403).has("current")).isFalse();
        put(owner, 7, "prompt", tooLong).expectProblem(412, "version_conflict");
        put(owner, 1, "prompt", tooLong).expectFaults("/prompt too_long");
        put(owner, 1).expectProblem(409, "conflict");
        server.advance(Duration.ofMinutes(6));
        assertThat(put(owner, 7).expect(401).has("current")).isFalse();
    }

    private static Client withPersonalToken(Client person) {
        return person.as(person.post("/me/tokens").expect(201).get("token").asText());
    }

    private static void assertLikeUnknown(Object id, Function<Object, Request> call) {
        assertThat(withoutCorrelation(call.apply(id))).isEqualTo(withoutCorrelation(call.apply(UUID.randomUUID())));
    }

    private static List<Object> withoutCorrelation(Request request) {
        Response response = request.send();
        Map<String, List<String>> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(response.raw().headers().map());
        List.of("Correlation-Id", "Date").forEach(headers::remove);
        return List.of(headers, ((ObjectNode) response.expect(404)).without("correlation_id"));
    }
}
