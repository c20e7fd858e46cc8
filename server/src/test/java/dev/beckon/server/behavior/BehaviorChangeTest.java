package dev.beckon.server.behavior;

import static dev.beckon.server.support.Moves.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BehaviorChangeTest extends Support {
    private static final Object[] EVERYTHING = {
        "require_mention", false,
        "thread_require_mention", true,
        "free_response", true,
        "auto_thread", false,
        "allow_mentioned_agents", true,
        "history_backfill_limit", 7,
        "prompt", " Be brief.\r\n\tBe kind. \u202e\n",
        "skills", List.of("zeta", "a,\"b\"\\{c}", "NULL", " alpha ")
    };

    @Test
    void everySettingIsStoredAsSentAndTheChannelKeepsItsVersion() {
        ObjectNode channel = (ObjectNode) alex.get("/channels/{}", allgemein).expect(200);
        long before = head();

        Response response = put(owner, 1, EVERYTHING).send();

        assertThat(response.expect(200)).isEqualTo(atVersion(2, EVERYTHING));
        assertThat(response.header("ETag")).isEqualTo("\"2\"");
        assertThat(alex.get("/channels/{}", allgemein).expect(200)).isEqualTo(channel.put("settings_version", 2));
        assertThat(each(eventsAfter(before, owner), "/type")).containsExactly("channel.settings_changed");
        server.restart();
        assertThat(stored()).isEqualTo(atVersion(2, EVERYTHING));
    }

    @Test
    void eachChangeRaisesTheVersionByOneAndTheSameAgainChangesNothing() {
        assertThat(change("free_response", true)).isEqualTo(atVersion(2, "free_response", true));
        assertThat(change("skills", List.of("a", "b"))).isEqualTo(atVersion(3, "skills", List.of("a", "b")));
        assertThat(change("skills", List.of("b", "a"))).isEqualTo(atVersion(4, "skills", List.of("b", "a")));
        long before = head();

        Response again = put(owner, 4, "skills", List.of("b", "a")).send();

        assertThat(again.expect(200)).isEqualTo(atVersion(4, "skills", List.of("b", "a")));
        assertThat(again.header("ETag")).isEqualTo("\"4\"");
        assertThat(head()).isEqualTo(before);
        assertThat(each(audit(), "/details/no_change")).containsExactly("true", null, null, null);
        assertThat(audit().at("/0/details/previous_settings_version").asInt()).isEqualTo(4);
        assertThat(audit().at("/0/details/settings_version").asInt()).isEqualTo(4);
    }

    @Test
    void aChangeNeedsTheCurrentVersionAndIsToldWhatIsStored() {
        Request request = owner.put("/channels/{}/behavior", allgemein).body(settings("prompt", "Be brief."));

        request.expectProblem(428, "precondition_required");
        request.header("If-Match", "*").expectProblem(428, "precondition_required");
        for (String other : List.of("\"2\"", "W/\"1\"", "\"1\", \"2\"", "\"one\"", "\"99999999999999999999\"")) {
            JsonNode problem = request.header("If-Match", other).expectProblem(412, "version_conflict");
            assertThat(problem.get("current")).isEqualTo(atVersion(1));
        }
        request.ifMatch(1).expect(200);
        assertThat(request.expect(412).get("current")).isEqualTo(atVersion(2, "prompt", "Be brief."));
    }

    @Test
    void allFaultyFieldsAreNamedInOneAnswerThatRepeatsNone() {
        List<String> skills =
                List.of("", "marked", "marked", "marked\u0007", "marked\u0085", "marked\u202e", "a\u200db");

        JsonNode problem = put(owner, 1, "history_backfill_limit", 51, "prompt", "marked".repeat(11), "skills", skills)
                .expectFaults(
                        "/history_backfill_limit too_large",
                        "/prompt too_long",
                        "/skills/0 required",
                        "/skills/2 duplicate",
                        "/skills/3 invalid_characters",
                        "/skills/4 invalid_characters",
                        "/skills/5 invalid_characters");

        assertThat(problem.toString()).doesNotContain("marked");
        put(owner, 1, "history_backfill_limit", -1, "mood", "kind")
                .expectFaults("/history_backfill_limit too_small", "/mood unknown_member");
        put(owner, 1, "history_backfill_limit", 1L << 32).expectFaults("/history_backfill_limit too_large");
        put(owner, 1, "prompt", "a\0b").expectFaults("/prompt invalid_characters");
        put(owner, 1)
                .body(settings().without(List.of("prompt", "auto_thread")))
                .expectFaults("/prompt required", "/auto_thread required");
        assertThat(stored()).isEqualTo(atVersion(1));
    }

    @Test
    void valuesAtTheLimitsPassAndThePromptIsMeasuredInBytes() {
        change("history_backfill_limit", 0);
        change("history_backfill_limit", 50, "prompt", "ä".repeat(32));

        put(owner, 3, "prompt", "ä".repeat(32) + "a").expectFaults("/prompt too_long");
    }

    @Test
    void aValueAboveALoweredLimitStaysReadableButCannotBeSentAgain() {
        change("history_backfill_limit", 50);

        server.restart("channel.history_backfill_limit_max=30");

        assertThat(stored()).isEqualTo(atVersion(2, "history_backfill_limit", 50));
        put(owner, 2, "history_backfill_limit", 50).expectFaults("/history_backfill_limit too_large");
        put(owner, 2, "history_backfill_limit", 30).expect(200);
    }

    @Test
    void aReadOnlyChannelTakesAChangeAndAnArchivedOneIsOnlyRead() {
        owner.put("/channels/{}/read-only", allgemein).json("read_only", true).expect(200);
        change("prompt", "Be brief.");

        owner.post("/spaces/{}/archive", server.id("Support")).expect(200);

        put(owner, 2).expectProblem(409, "conflict");
        assertThat(stored()).isEqualTo(atVersion(2, "prompt", "Be brief."));
    }

    @Test
    void theAuditEntryNamesWhatChangedAndNoText() {
        Response response = put(owner, 1, EVERYTHING).send();

        assertThat(audit()).hasSize(1);
        ObjectNode entry = (ObjectNode) audit().get(0);
        ObjectNode details = settings(EVERYTHING).remove(List.of("prompt", "skills"));
        details.setAll(Request.object(
                "space_id", server.id("Support"),
                "previous_settings_version", 1,
                "settings_version", 2,
                "changed", settings().propertyStream().map(Map.Entry::getKey).toList(),
                "skills_count", 4));
        assertThat(entry.remove(List.of("id", "occurred_at")))
                .isEqualTo(Request.object(
                        "principal_id",
                        server.id("owner"),
                        "action",
                        "channel.behavior.update",
                        "resource",
                        Request.object("kind", "channel", "id", allgemein),
                        "decision",
                        "allow",
                        "count",
                        1,
                        "details",
                        details,
                        "correlation_id",
                        response.header("Correlation-Id")));
    }
}
