package dev.beckon.server.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AuditLogTest {
    @AutoClose
    final TestServer server = TestServer.start();

    private final Client owner = server.as("owner");

    @Test
    void pagesRunFromNewestToOldestAndMissNothingWhileTheLogGrows() {
        List<JsonNode> all = entries();
        List<JsonNode> paged = new ArrayList<>();

        JsonNode page = owner.get("/audit").query("limit", 7).expect(200);
        page.get("items").forEach(paged::add);
        while (page.has("next_cursor")) {
            assertThat(page.get("items")).hasSize(7);
            server.signIn("alex");
            page = owner.get("/audit")
                    .query("limit", 7)
                    .query("cursor", page.get("next_cursor"))
                    .expect(200);
            page.get("items").forEach(paged::add);
        }

        assertThat(paged).hasSizeGreaterThan(21).isEqualTo(all);
        assertThat(paged)
                .isSortedAccordingTo(Comparator.comparing(AuditLogTest::time).reversed());
        assertThat(owner.get("/audit")
                        .query("limit", entries().size())
                        .expect(200)
                        .has("next_cursor"))
                .isFalse();
    }

    @Test
    void eachFilterKeepsExactlyItsEntries() {
        rename("alex", "Allgemein").expect(403);
        rename("sam", "Allgemein").expect(404);
        rename("alex", "Eskalation").expect(403);
        rename("owner", "Allgemein").expect(200);
        List<JsonNode> all = entries();

        Map.of(
                        "principal_id", "/principal_id",
                        "action", "/action",
                        "resource_kind", "/resource/kind",
                        "resource_id", "/resource/id",
                        "decision", "/decision")
                .forEach((filter, pointer) -> {
                    JsonNode wanted = all.get(3).at(pointer);
                    assertThat(entries(filter, wanted))
                            .as(filter)
                            .hasSizeBetween(2, all.size() - 1)
                            .isEqualTo(all.stream()
                                    .filter(entry -> entry.at(pointer).equals(wanted))
                                    .toList());
                });
        assertThat(entries(
                        "principal_id", server.id("alex"), "resource_id", server.id("Allgemein"), "decision", "deny"))
                .containsExactly(all.get(3));
        assertThat(entries("action", "' or true --")).isEmpty();
    }

    @Test
    void aSpanOfTimeHasItsStartAndNotItsEnd() {
        for (String channel : List.of("Allgemein", "Eskalation", "Kampagnen")) {
            server.advance(Duration.ofSeconds(1));
            rename("owner", channel).expect(200);
        }
        List<JsonNode> all = entries();
        Instant from = time(all.get(2));

        assertThat(entries("from", from, "to", time(all.get(0)))).containsExactly(all.get(1), all.get(2));
        assertThat(entries("from", from.atOffset(ZoneOffset.ofHours(2)))).isEqualTo(all.subList(0, 3));
        assertThat(entries("to", from)).isEqualTo(all.subList(3, all.size()));
    }

    @Test
    void equalRefusalsShareOneEntryWithinTheWindow() {
        for (int i = 0; i < 3; i++) {
            rename("alex", "Allgemein").expect(403);
        }
        rename("alex", "Eskalation").expect(403);
        server.advance(Duration.ofSeconds(61));
        rename("alex", "Allgemein").expect(403);

        assertThat(entries("decision", "deny"))
                .extracting(entry -> entry.get("count").asInt())
                .containsExactly(1, 1, 3);
    }

    @Test
    void readingAndFilteringAuditNothing() {
        List<JsonNode> before = entries();
        Client sam = server.as("sam");

        sam.get("/channels").expect(200);
        sam.get("/events").query("after", 0).query("wait_ms", 0).expect(200);
        sam.get("/channels/{}/behavior", server.id("Allgemein")).expect(404);
        server.as("lotse").get("/agents/me/channels").expect(200);

        assertThat(entries()).isEqualTo(before);
    }

    @Test
    void aFaultyFilterIsNamed() {
        owner.get("/audit")
                .query("principal_id", "alex")
                .query("decision", "maybe")
                .query("from", "yesterday")
                .query("limit", 0)
                .expectFaults(
                        "/principal_id invalid_format",
                        "/decision invalid_enum",
                        "/from invalid_format",
                        "/limit too_small");
        owner.get("/audit").query("cursor", "first").expectProblem(400, "validation_failed");
        assertThat(entries("from", "0000-01-01T00:00:00Z", "to", "9999-12-31T23:59:59Z"))
                .isEqualTo(entries());
    }

    private Request rename(String handle, String channel) {
        return server.as(handle).patch("/channels/{}", server.id(channel)).json("name", "New " + channel);
    }

    private List<JsonNode> entries(Object... filters) {
        Request request = owner.get("/audit").query("limit", 1000);
        for (int i = 0; i < filters.length; i += 2) {
            request.query((String) filters[i], filters[i + 1]);
        }
        return request.expect(200).get("items").valueStream().toList();
    }

    private static Instant time(JsonNode entry) {
        return Instant.parse(entry.get("occurred_at").asText());
    }
}
