package dev.beckon.server.directory;

import static dev.beckon.server.support.Moves.each;
import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DirectoryTest {
    @AutoClose
    final TestServer server = TestServer.start();

    final Moves moves = new Moves(server);
    final Client owner = server.as("owner");

    @Test
    void listsShowOnlyWhatTheCallerCanSee() {
        assertThat(names("robin", "/spaces", "name")).containsExactly("Engineering");
        assertThat(names("robin", "/channels", "name")).containsExactly("Projekt-A");
        assertThat(names("runner", "/channels", "name")).containsExactly("Werkzeuge");
        assertThat(names("alex", "/principals", "handle")).containsExactly("owner", "alex", "sam", "robin", "lotse");
        assertThat(names("owner", "/principals", "handle")).hasSize(8);
        assertThat(names("owner", "/channels", "name")).hasSize(6);
        assertThat(names("owner", "/grants", "level")).containsExactly("trigger", "trigger", "trigger", "write");
        assertThat(names("owner", "/tokens", "id")).hasSize(4);
    }

    @Test
    void aGrantToEveryoneCountsForLaterPeopleButNotForAgentsNorAfterItsEnd() {
        owner.post("/grants")
                .json(
                        "everyone",
                        true,
                        "target_kind",
                        "channel",
                        "target_id",
                        server.id("Notizen"),
                        "level",
                        "read",
                        "expires_at",
                        server.now().plusSeconds(600))
                .expect(201);
        owner.post("/users")
                .json("handle", "Robin2", "display_name", "Robin", "password", TestServer.PASSWORD)
                .expect(201);
        Request read = server.signIn("robin2").get("/channels/{}", server.id("Notizen"));

        read.expect(200);
        server.as("lotse").get("/channels/{}", server.id("Notizen")).expectProblem(404, "not_found");
        server.advance(Duration.ofMinutes(11));
        read.expectProblem(404, "not_found");
    }

    @Test
    void allFaultsOfAGrantComeInOneAnswer() {
        owner.post("/grants")
                .json(
                        "subject_id",
                        server.id("lotse"),
                        "target_kind",
                        "space",
                        "target_id",
                        server.id("Allgemein"),
                        "level",
                        "trigger",
                        "manage",
                        true,
                        "expires_at",
                        Instant.EPOCH)
                .expectFaults("/level invalid", "/manage invalid", "/target_id invalid", "/expires_at invalid");
        owner.post("/grants")
                .json("target_kind", "channel", "level", "read")
                .expectFaults("/subject_id required", "/target_id required");
    }

    @ParameterizedTest
    @CsvSource({"keep,lotse", "move,texter", "release,"})
    void aNewOperatorGetsExistingThreadsOnlyIfTheOwnerSaysSo(String existing, String expected) {
        JsonNode message = moves.mention();
        owner.put("/channels/{}/operator", server.id("Eskalation"))
                .json("mode", "agent", "agent_id", server.id("lotse"))
                .expect(200);

        owner.put("/spaces/{}/operator", server.id("Support"))
                .json("agent_id", server.id("texter"), "existing_threads", existing)
                .expect(200);

        assertThat(text(
                        owner.get("/threads/{}", text(message, "/dispatch/thread_id"))
                                .expect(200),
                        "operator_agent_id"))
                .isEqualTo(expected == null ? null : server.id(expected).toString());
        assertThat(names("alex", "/channels", "operator_agent_id"))
                .containsExactly(
                        server.id("texter").toString(), server.id("lotse").toString());
    }

    @Test
    void aFormerOperatorKeepsItsThreadsAloneUntilTheyAreReleased() {
        String thread = text(server.say("owner", "Werkzeuge", "@runner"), "/dispatch/thread_id");
        owner.put("/channels/{}/operator", server.id("Werkzeuge"))
                .json("mode", "inherit")
                .expect(200);
        Request reply = server.as("runner").post("/threads/{}/messages", thread).json("content_md", "still here");

        reply.expect(201);
        server.as("runner").get("/channels/{}", server.id("Werkzeuge")).expectProblem(404, "not_found");
        owner.delete("/threads/{}/operator", thread).send();
        reply.expectProblem(404, "not_found");
    }

    @ParameterizedTest
    @CsvSource({"keep,200", "move,404", "release,404"})
    void aSpacesFormerOperatorLosesItsArchivedChannelsToo(String existing, int threadStatus) {
        String thread = text(server.say("owner", "Notizen", "@assistent"), "/dispatch/thread_id");
        owner.post("/channels/{}/archive", server.id("Notizen")).expect(200);

        owner.put("/spaces/{}/operator", server.id("Research"))
                .json("agent_id", server.id("runner"), "existing_threads", existing)
                .expect(200);

        Client former = server.as("assistent");
        former.get("/agents/me/channels/{}/config", server.id("Notizen")).expectProblem(404, "not_found");
        former.get("/threads/{}/messages", server.mainThread("Notizen")).expectProblem(404, "not_found");
        former.get("/threads/{}/messages", thread).expect(threadStatus);
    }

    @ParameterizedTest
    @CsvSource({
        "9999-12-31T23:59:59.9999999Z,9999-12-31T23:59:59.999999Z",
        "2999-01-01T00:00:00.123456789+02:00,2998-12-31T22:00:00.123456Z"
    })
    void theEndOfAGrantIsListedAsItWasAnswered(String sent, String kept) {
        assertThat(text(moves.grant("sam", "read", "Notizen", "expires_at", sent), "expires_at"))
                .isEqualTo(kept);
        assertThat(names("owner", "/grants", "expires_at")).endsWith(kept);
    }

    @ParameterizedTest
    @CsvSource({"9999-12-31T23:59:59-05:00,too_large", "2999-01-01 00:00:00Z,invalid_format"})
    void anEndThatCannotBeKeptIsRefusedWithItsCause(String sent, String code) {
        owner.post("/grants")
                .json("everyone", true, "target_kind", "instance", "level", "read", "expires_at", sent)
                .expectFaults("/expires_at " + code);
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "\u00A0", "\u200B", "\uFEFF \u202F"})
    void aNameNeedsSomethingToSee(String name) {
        owner.post("/spaces").json("name", name).expectFaults("/name too_short");
    }

    @Test
    void anOperatorMustBeAnAgentAndComesWithItsMode() {
        owner.put("/channels/{}/operator", server.id("Allgemein"))
                .json("mode", "agent")
                .expectFaults("/agent_id required");
        owner.put("/channels/{}/operator", server.id("Allgemein"))
                .json("mode", "none", "agent_id", server.id("lotse"))
                .expectFaults("/agent_id invalid");
        owner.put("/spaces/{}/operator", server.id("Support"))
                .json("agent_id", server.id("alex"))
                .expectFaults("/agent_id invalid");
    }

    @Test
    void archivingASpaceFreezesItsChannelsForOwnersTooAndIsFinal() {
        owner.patch("/spaces/{}", server.id("Support")).json("name", "Help").expect(200);
        owner.patch("/channels/{}", server.id("Allgemein"))
                .json("name", "General")
                .expect(200);
        owner.post("/spaces/{}/archive", server.id("Support")).expect(200);

        owner.post("/threads/{}/messages", server.mainThread("Allgemein"))
                .json("content_md", "x")
                .expectProblem(403, "channel_read_only", "channel_archived");
        for (Request change : List.of(
                owner.patch("/spaces/{}", server.id("Support")).json("name", "x"),
                owner.post("/spaces/{}/channels", server.id("Support")).json("name", "x"),
                owner.put("/channels/{}/read-only", server.id("Allgemein")).json("read_only", false),
                owner.post("/channels/{}/archive", server.id("Allgemein")))) {
            change.expectProblem(409, "conflict");
        }
        assertThat(names("alex", "/channels", "name")).containsExactly("General", "Eskalation");
    }

    @Test
    void anIdempotencyKeyMakesOneOfEach() {
        for (Request create : List.of(
                owner.post("/spaces").json("name", "New"),
                owner.post("/apps").json("handle", "tracker", "display_name", "Tracker"),
                owner.post("/users").json("handle", "sam2", "display_name", "Sam", "password", TestServer.PASSWORD),
                owner.post("/spaces/{}/channels", server.id("Support")).json("name", "New"))) {
            create.idempotencyKey(UUID.randomUUID().toString());
            assertThat(create.expect(201)).isEqualTo(create.expect(201));
        }
    }

    @Test
    void equalRefusalsShareAnAuditEntryWithinTheWindow() {
        Request refused = server.as("alex").post("/spaces").json("name", "Mine");
        refused.expectProblem(403, "forbidden", "owner_only");
        refused.send();
        server.advance(Duration.ofSeconds(61));
        refused.send();

        assertThat(each(
                        owner.get("/audit")
                                .query("decision", "deny")
                                .expect(200)
                                .get("items"),
                        "count"))
                .containsExactly("1", "2");
    }

    /** One member of all items, fetched in small pages. */
    private List<String> names(String caller, String path, String member) {
        List<String> found = new ArrayList<>();
        String cursor = null;
        do {
            Request request = server.as(caller).get(path).query("limit", 2);
            JsonNode page = (cursor == null ? request : request.query("cursor", cursor)).expect(200);
            found.addAll(each(page.get("items"), member));
            cursor = text(page, "next_cursor");
        } while (cursor != null);
        return found;
    }
}
