package dev.beckon.server.commands;

import static dev.beckon.server.support.Request.object;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Request;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TypedLinesTest extends CommandWorld {
    private final UUID thread = thread("Allgemein");
    private final JsonNode escalate = register("lotse", escalate());

    @Test
    void aLineRunsItsCommandWithCanonicalValuesOnce() {
        Request request = line("/Escalate “printer on fire” HIGH").idempotencyKey("k");

        JsonNode done = request.expect(202);

        assertThat(request.expect(202)).isEqualTo(done);
        assertThat(done.get("command_name").asText()).isEqualTo("escalate");
        assertThat(poll("lotse", "agent.invocation")).singleElement().satisfies(event -> {
            assertThat(event.at("/payload/run_id")).isEqualTo(done.at("/invocation/run_id"));
            assertThat(event.at("/payload/options"))
                    .isEqualTo(json(pairs("ticket", "printer on fire", "priority", "p1")));
        });
        line("/escalate 2").expectProblem(403, "agent_invocation_denied", "run_active");
    }

    @Test
    void aSharedNameMeansTheThreadsOperatorUnlessTheLineNamesAnOwner() {
        JsonNode own = register("lotse", usage());
        JsonNode guests = register("texter", usage());
        line("/texter:usage").expectFaults("/text unknown_member");
        admitTexter();
        owner.put("/channels/{}/operator", server.id("Allgemein"))
                .json("mode", "agent", "agent_id", server.id("texter"))
                .expect(200);

        assertThat(Stream.of(
                                line("/usage"),
                                line("/texter:usage"),
                                line("@Texter /usage"),
                                type("alex", "Allgemein", null, "/usage"))
                        .map(request -> request.expect(202).at("/invocation/command_id")))
                .containsExactly(own.get("id"), guests.get("id"), guests.get("id"), guests.get("id"));
    }

    @Test
    void aHandleBecomesTheIdOfSomeoneThePersonCanSee() {
        register("lotse", command("assign", "control", true, "options", List.of(option("to", "user"))));

        line("/assign @Sam").expect(202);
        line("/assign @sam,").expect(202);
        line("/assign @sam,@robin").expectFaults("/text invalid_format");
        JsonNode hidden = line("/assign @assistent").expectFaults("/text invalid_format");

        assertThat(hidden.get("errors"))
                .isEqualTo(line("/assign @nobody")
                        .expectFaults("/text invalid_format")
                        .get("errors"));
        assertThat(texts(poll("lotse", "command.invoked"), "/payload/options/0/value"))
                .containsExactly(server.id("sam").toString(), server.id("sam").toString());
    }

    @Test
    void aFaultSaysWhereItIsAndComesAfterTheRights() {
        grant("sam", "write", "Allgemein");
        long head = head();

        assertThat(line("/escalate 😀 secret")
                        .expectFaults("/text invalid_enum")
                        .at("/errors/0/position")
                        .asInt())
                .isEqualTo(12);
        assertThat(line("/escalte 1").expectFaults("/text unknown_member").toString())
                .contains("Did you mean /escalate?");
        line("/unheard").expectFaults("/text unknown_member");
        line("hello").expectFaults("/text invalid");
        line("/escalate \0").expectFaults("/text invalid_characters");
        line("/escalate " + "x".repeat(65_536)).expectFaults("/text too_long");
        line("/new").expectFaults("/text not_enabled");
        line("/resume 7").expectFaults("/text not_enabled");
        type("sam", "Allgemein", thread, "/escalate")
                .expectProblem(403, "agent_invocation_denied", "level_insufficient");
        assertAlike(type("robin", "Allgemein", thread, "/escalte"), type("robin", "Allgemein", UNKNOWN, "/escalte"));
        assertThat(head()).isEqualTo(head);
    }

    @Test
    void stopCancelsTheRunWithTheRightToCancel() {
        line("/stop").expectProblem(409, "conflict");
        assertThat(id(line("/status").expect(202).get("thread"))).isEqualTo(thread);
        String runId = ask("alex", thread, "lotse");
        grant("sam", "trigger", "Allgemein");
        grant("robin", "read", "Allgemein");

        type("sam", "Allgemein", thread, "/stop").expectProblem(403, "forbidden", "not_self");
        line("@texter /stop").expectProblem(409, "conflict");
        assertThat(type("robin", "Allgemein", thread, "/status").expect(202).get("run"))
                .isEqualTo(alex.get("/runs/{}", runId).expect(200));

        assertThat(line("@Lotse /stop").expect(202).at("/run/state").asText()).isEqualTo("cancelled");
    }

    @Test
    void titleAndCloseChangeTheThreadForThoseWhoMayWrite() {
        grant("robin", "read", "Allgemein");

        assertThat(line("/title The printer: on fire")
                        .expect(202)
                        .at("/thread/title")
                        .asText())
                .isEqualTo("The printer: on fire");
        JsonNode closed = line("/close").expect(202).get("thread");

        assertThat(closed.get("closed").asBoolean()).isTrue();
        assertThat(line("/close").expect(202).get("thread")).isEqualTo(closed);
        line("/title \" \"").expectFaults("/text too_short");
        line("/title " + "x".repeat(201)).expectFaults("/text too_long");
        type("robin", "Projekt-A", null, "/close").expectFaults("/thread_id required");
        for (String text : List.of("/title Mine", "/close")) {
            type("robin", "Allgemein", thread, text).expectProblem(403, "forbidden", "level_insufficient");
        }
        line("/escalate 1").expect(202);
        assertThat(alex.get("/threads/{}", thread).expect(200).get("closed").asBoolean())
                .isFalse();
    }

    @Test
    void aPersonsCommandIsNeverAMessage() {
        ask("alex", thread, "lotse");
        long head = head();

        for (String text : List.of(
                "/stop",
                "@lotse /stop",
                (char) 0x2060 + " /STOP now",
                "/new",
                "/escalate",
                "/lotse:escalate 1",
                "/stpo",
                "/escalte 1")) {
            JsonNode posted = alex.post("/threads/{}/messages", thread)
                    .json("content_md", text)
                    .expectFaults("/content_md is_command");
            assertThat(alex.post("/threads/{}/explain", thread)
                            .json("content_md", text)
                            .expectFaults("/content_md is_command")
                            .get("errors"))
                    .isEqualTo(posted.get("errors"));
            assertThat(posted.toString().contains("Did you mean"))
                    .isEqualTo(text.equals("/stpo") || text.equals("/escalte 1"));
        }

        assertThat(head()).isEqualTo(head);
    }

    @Test
    void aHastyCommandIsNeitherAMessageNorAnotherCommand() {
        for (String text : List.of("/stop!!", "/escalate...", "/escalate:42", "/escalate:close", "/title:Close")) {
            alex.post("/threads/{}/messages", thread).json("content_md", text).expectFaults("/content_md is_command");
            assertThat(line(text).expectFaults("/text unknown_member").toString())
                    .contains("Did you mean");
        }
    }

    @Test
    void aFaultOfTheWholeLineIsAtItsSlash() {
        for (String text : List.of(" /title \" \"", " /title " + "x".repeat(201), " /escalate " + "x".repeat(65_500))) {
            assertThat(line(text)
                            .expectProblem(400, "validation_failed")
                            .at("/errors/0/position")
                            .asInt())
                    .isEqualTo(1);
        }
    }

    @Test
    void whatOnlyLooksLikeACommandIsAMessage() {
        register("texter", command("draft"));

        for (String text : List.of("/tmp/report.txt is empty", "`/stop`", "please /stop", "/draft", "/drafd")) {
            server.say("alex", "Allgemein", text);
        }
        server.say("lotse", "Allgemein", "/stop");

        assertThat(server.count("select count(*) from messages where content_md like '%/%'"))
                .isEqualTo(6);
    }

    @Test
    void suggestsCommandsOptionsAndValuesAndWhatToAskTheOwner() {
        register("texter", command("draft"));

        assertThat(texts(suggest("text", "/").get("items"), "/text"))
                .containsExactly("/stop", "/status", "/title", "/close", "/escalate");
        assertThat(suggest("text", "/escalate 1 priority:h", "cursor", 22))
                .isEqualTo(object("start", 21, "items", List.of(object("text", "p1", "description", "High"))));
        JsonNode open = suggest("text", "/escalate priority:low ticket:4 rest", "cursor", 31, "thread_id", thread);

        assertThat(open.get("command_id")).isEqualTo(escalate.get("id"));
        assertThat(open.get("autocomplete"))
                .isEqualTo(object(
                        "option", "ticket", "value", "4", "thread_id", thread, "options", pairs("priority", "p3")));
        server.as("robin")
                .post("/channels/{}/command-lines/suggestions", server.id("Allgemein"))
                .json("text", "/")
                .expectProblem(404, "not_found");
    }

    private JsonNode suggest(Object... members) {
        return alex.post("/channels/{}/command-lines/suggestions", server.id("Allgemein"))
                .json(members)
                .expect(200);
    }

    private Request line(String text) {
        return type("alex", "Allgemein", thread, text);
    }
}
