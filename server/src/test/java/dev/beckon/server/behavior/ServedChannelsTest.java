package dev.beckon.server.behavior;

import static dev.beckon.server.support.Moves.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Queries;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServedChannelsTest extends Support {
    @Test
    void anAgentListsTheChannelsThatItOperatesByIdWithTheirBehavior() {
        JsonNode behavior = change("prompt", "Be brief.", "skills", List.of("triage", "faq"));
        grant("texter", "read", false);

        assertThat(served(lotse)).containsExactly(config("Allgemein", behavior), config("Eskalation", atVersion(1)));
        assertThat(servedBy("texter")).containsExactly(id("Kampagnen"));
        owner.get("/agents/me/channels").expectProblem(403, "forbidden", "subject_kind_not_allowed");
        alex.get("/agents/me/channels").expectProblem(403, "forbidden", "subject_kind_not_allowed");
    }

    @Test
    void theListFollowsAChangeOfOperatorAtOnce() {
        assertThat(servedBy("lotse")).containsExactly(id("Allgemein"), id("Eskalation"));
        assertThat(servedBy("runner")).containsExactly(id("Werkzeuge"));

        operate("Eskalation", "runner");

        assertThat(servedBy("lotse")).containsExactly(id("Allgemein"));
        assertThat(servedBy("runner")).containsExactly(id("Eskalation"), id("Werkzeuge"));
    }

    @Test
    void anArchivedChannelLeavesTheListAndStaysReadable() {
        owner.post("/channels/{}/archive", allgemein).expect(200);

        assertThat(servedBy("lotse")).containsExactly(id("Eskalation"));
        lotse.get("/agents/me/channels/{}/config", allgemein).expect(200);
    }

    @Test
    void onlyTheEffectiveOperatorReadsAConfiguration() {
        JsonNode behavior = change("prompt", "Be brief.");
        grant("texter", "read", false);

        Response response =
                lotse.get("/agents/me/channels/{}/config", allgemein).send();

        assertThat(response.expect(200)).isEqualTo(config("Allgemein", behavior));
        assertThat(response.header("ETag")).isEqualTo("\"2\"");
        assertRefused(server.as("texter"));
        assertRefused(owner);
        server.as("texter").get("/agents/me/channels/{}/config", id("Notizen")).expectProblem(404, "not_found");
        assertThat(owner.get("/audit")
                        .query("action", "agent.config.read")
                        .expect(200)
                        .get("items"))
                .isEmpty();
    }

    @Test
    void theFixedOperatorOfAThreadReadsNothingOnceTheChannelHasAnother() {
        JsonNode thread = server.say("alex", "Allgemein", "@lotse hello").at("/dispatch/thread_id");

        operate("Allgemein", "runner");

        assertThat(lotse.get("/threads/{}", thread)
                        .expect(200)
                        .get("operator_agent_id")
                        .asText())
                .isEqualTo(id("lotse"));
        assertRefused(lotse);
    }

    @Test
    void aThousandChannelsTakeAsManyQueriesAsTwo() {
        int forTwo = queriesForTheList(2);
        server.jdbi().useHandle(handle -> handle.execute("""
                insert into channels
                select (jsonb_populate_record(c, jsonb_build_object('id', gen_random_uuid(), 'name', n))).*
                from channels c, generate_series(1, 998) n where c.id = ?
                """, allgemein));

        assertThat(queriesForTheList(1000)).isEqualTo(forTwo).isPositive();
    }

    private int queriesForTheList(int channels) {
        return Queries.of(server, () -> assertThat(served(lotse)).hasSize(channels));
    }

    private void assertRefused(Client reader) {
        reader.get("/agents/me/channels/{}/config", allgemein)
                .expectProblem(403, "forbidden", "subject_kind_not_allowed");
    }

    private JsonNode config(String channel, JsonNode behavior) {
        return Request.object("channel_id", id(channel), "space_id", id("Support"), "behavior", behavior);
    }

    private String id(String name) {
        return server.id(name).toString();
    }

    private List<String> servedBy(String handle) {
        return each(served(server.as(handle)), "/channel_id");
    }

    private static JsonNode served(Client agent) {
        return agent.get("/agents/me/channels").expect(200).get("items");
    }
}
