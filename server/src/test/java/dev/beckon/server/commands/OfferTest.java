package dev.beckon.server.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Queries;
import java.util.List;
import org.junit.jupiter.api.Test;

class OfferTest extends CommandWorld {
    @Test
    void aChannelListsTheNarrowestOfEachCommandThatCoversIt() {
        JsonNode wide = register("lotse", command("wide"));
        JsonNode support = register("lotse", in("space", "Support", command("support")));
        register("lotse", in("channel", "Eskalation", command("elsewhere")));
        register("lotse", command("deploy"));
        JsonNode narrow = register("lotse", in("channel", "Allgemein", command("deploy")));

        assertThat(offered()).containsExactly(narrow, support, wide);
        Client robin = server.as("robin");
        assertAlike(
                robin.get("/channels/{}/commands", server.id("Allgemein")),
                robin.get("/channels/{}/commands", UNKNOWN));
    }

    @Test
    void guestsFollowTheOperatorWhileTheyAreAllowed() {
        JsonNode guestAsk = register("texter", command("ask"));
        JsonNode guestDeploy = register("texter", command("deploy"));
        JsonNode own = register("lotse", command("deploy"));
        register("assistent", command("personal"));
        grant("assistent", "write", "Allgemein");

        turn("Allgemein", "allow_mentioned_agents", true);
        assertThat(offered()).containsExactly(own);
        grant("texter", "write", "Allgemein");
        assertThat(offered()).containsExactly(own, guestAsk, guestDeploy);
        turn("Allgemein", "allow_mentioned_agents", false);
        assertThat(offered()).containsExactly(own);
        turn("Allgemein", "allow_mentioned_agents", true);
        owner.post("/principals/{}/disable", server.id("texter")).expect(200);
        assertThat(offered()).containsExactly(own);
    }

    @Test
    void aDirectMessageOffersNone() {
        JsonNode command = register("lotse", usage());
        JsonNode direct = alex.post("/direct-messages")
                .json("participant_ids", List.of(server.id("sam")))
                .expect(201);

        assertThat(alex.get("/channels/{}/commands", direct).expect(200).get("items"))
                .isEmpty();
        alex.post("/channels/{}/commands/{}/invoke", direct, command).json().expectProblem(404, "not_found");
    }

    @Test
    void theQueriesGrowWithNeitherAgentsNorCommands() {
        admitTexter();
        JsonNode usage = register("lotse", usage());
        register("texter", usage());
        List<Runnable> requests = List.of(
                this::offered,
                () -> invoke("alex", "Allgemein", usage).expect(202),
                () -> type("alex", "Allgemein", null, "/usage").expect(202),
                () -> server.say("alex", "Allgemein", "/tmp is full"));
        List<Integer> few =
                requests.stream().map(request -> Queries.of(server, request)).toList();
        server.jdbi().useHandle(sql -> sql.execute("""
            with guests as (
                insert into principals
                select (jsonb_populate_record(p, jsonb_build_object('id', gen_random_uuid(), 'handle', 'g' || n))).*
                from principals p, generate_series(1, 40) n where handle = 'texter' returning id),
            granted as (
                insert into grants (id, subject_id, target_kind, level, manage, created_at)
                select gen_random_uuid(), id, 'instance', 'write', false, now() from guests)
            insert into commands
            select gen_random_uuid(), id, name, 'd', 'instance', null, '[]', 'trigger', true, 1
            from guests, unnest(array['usage', 'a', 'b']) name"""));

        assertThat(requests.stream().map(request -> Queries.of(server, request)))
                .isEqualTo(few)
                .doesNotContain(0);
        assertThat(offered()).hasSize(122);
    }

    @Test
    void aCommandTakesRoomInMemoryByItsSize() {
        server.restart("directory.cache_size=60");
        JsonNode small = register("lotse", command("small"));
        JsonNode large = register(
                "lotse",
                command("large", "options", List.of(option("a", "choice", "choices", pairs("A", "x".repeat(60_000))))));
        alex.get("/commands/{}", small).expect(200);
        alex.get("/commands/{}", large).expect(200);

        // Behind the server's back, so that only what it has not kept is read anew.
        server.jdbi().useHandle(sql -> sql.execute("update commands set description = 'Read anew'"));

        assertThat(alex.get("/commands/{}", small).expect(200)).isEqualTo(small);
        assertThat(alex.get("/commands/{}", large)
                        .expect(200)
                        .get("description")
                        .asText())
                .isEqualTo("Read anew");
    }

    private JsonNode offered() {
        return alex.get("/channels/{}/commands", server.id("Allgemein"))
                .expect(200)
                .get("items");
    }
}
