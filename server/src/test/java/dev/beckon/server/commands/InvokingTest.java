package dev.beckon.server.commands;

import static dev.beckon.server.support.Request.object;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InvokingTest extends CommandWorld {
    private final UUID thread = thread("Allgemein");
    private final JsonNode plan = register("lotse", command("plan"));
    private final JsonNode usage = register("lotse", usage());

    @Test
    void aModelCommandOpensARunThatKnowsItsValues() {
        JsonNode command = register("lotse", escalate());
        JsonNode values = json(pairs("ticket", "42", "priority", "p1"));
        long before = head();

        JsonNode accepted = invoke(
                        "alex",
                        "Allgemein",
                        command,
                        "thread_id",
                        thread,
                        "options",
                        pairs("priority", "p1", "ticket", "42"))
                .expect(202);

        JsonNode runId = accepted.get("run_id");
        assertThat(accepted)
                .isEqualTo(object(
                        "invocation_id",
                        accepted.get("invocation_id"),
                        "command_id",
                        id(command),
                        "channel_id",
                        server.id("Allgemein"),
                        "thread_id",
                        thread,
                        "run_id",
                        runId,
                        "accepted",
                        true));
        JsonNode run = alex.get("/runs/{}", runId).expect(200);
        assertThat(Stream.of("/state", "/trigger_kind", "/command_id", "/triggered_by/handle", "/message_id")
                        .map(at -> run.at(at).asText()))
                .containsExactly("queued", "command", id(command).toString(), "alex", "");
        assertThat(texts(events(lotse.get("/events").query("after", before)), "/type"))
                .containsExactly("message.created", "run.state_changed", "agent.invocation");
        assertThat(texts(alex.get("/threads/{}/messages", thread).expect(200).get("items"), "/kind"))
                .containsExactly("run");

        JsonNode event = poll("lotse", "agent.invocation").get(0);
        JsonNode payload = event.get("payload");
        assertThat(payload.get("command_invocation_id")).isEqualTo(accepted.get("invocation_id"));
        assertThat(payload.get("command_name").asText()).isEqualTo("escalate");
        assertThat(payload.get("options")).isEqualTo(values);
        assertThat(payload.has("message_id")).isFalse();
        assertThat(claims(event).personId()).isEqualTo(server.id("alex"));
        assertThat(claims(event).about())
                .containsEntry("trigger_kind", "command")
                .containsEntry("command_id", id(command).toString())
                .containsEntry("run_id", runId.asText())
                .doesNotContainKey("message_id");

        lotse.post("/runs/{}/start", runId)
                .json("invocation_token", event.get("invocation_token"))
                .expect(200);
        JsonNode context = lotse.get("/runs/{}/context", runId).expect(200);
        assertThat(context.get("trigger_command")).isEqualTo(object("name", "escalate", "options", values));
        assertThat(context.has("trigger_message")).isFalse();
    }

    @Test
    void aCommandsRunExpiresLikeAnyOther() {
        JsonNode run = invoke("alex", "Allgemein", plan, "thread_id", thread)
                .expect(202)
                .get("run_id");

        server.advance(Duration.ofHours(49));

        assertThat(alex.get("/runs/{}", run).expect(200).get("state_reason").asText())
                .isEqualTo("agent_unavailable");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lotse", "texter"})
    void aModelCommandIsRefusedDuringAnyAgentsRun(String running) {
        admitTexter();
        ask("alex", thread, running);
        long head = head();

        invoke("alex", "Allgemein", plan, "thread_id", thread)
                .expectProblem(403, "agent_invocation_denied", "run_active");

        assertThat(head()).isEqualTo(head);
        assertThat(server.count("select count(*) from runs where follow_ups is null"))
                .isEqualTo(1);
        assertThat(texts(audit("command.invoke", "deny"), "/reason")).containsExactly("run_active");
    }

    @Test
    void ofManyModelCommandsAtOnceOneOpensTheRun() {
        List<Client> nodes = List.of(alex, alex.at(server.addNode()));

        var sent = IntStream.range(0, 8)
                .mapToObj(i -> nodes.get(i % 2)
                        .post("/channels/{}/commands/{}/invoke", server.id("Allgemein"), plan)
                        .json("thread_id", thread)
                        .sendAsync())
                .toList();

        assertThat(sent)
                .map(response -> response.join().json().path("reason").asText("accepted"))
                .containsOnly("accepted", "run_active")
                .containsOnlyOnce("accepted");
        assertThat(server.count("select count(*) from runs")).isEqualTo(1);
    }

    @Test
    void withoutAThreadOnlyWhatNeedsNoneGoesToTheMainThread() {
        String main = server.mainThread("Allgemein").toString();
        long head = head();

        invoke("alex", "Allgemein", plan).expectFaults("/thread_id required");
        invoke("robin", "Projekt-A", usage).expectFaults("/thread_id required");
        invoke("alex", "Projekt-A", usage).expectProblem(404, "not_found");
        invoke("alex", "Eskalation", usage, "thread_id", thread).expectProblem(404, "not_found");
        assertThat(head()).isEqualTo(head);

        invoke("alex", "Allgemein", usage).expect(202);
        assertThat(texts(poll("lotse", "command.invoked"), "/scope/thread_id")).containsExactly(main);
        turn("Allgemein", "auto_thread", false);
        assertThat(invoke("alex", "Allgemein", plan)
                        .expect(202)
                        .get("thread_id")
                        .asText())
                .isEqualTo(main);
        assertThat(log("alex", "thread.created"))
                .filteredOn(event -> event.get("seq").asLong() > head)
                .isEmpty();
    }

    @Test
    void aControlCommandIsOneEventThatNamesOnlyItsOwnersRun() {
        admitTexter();
        UUID busy = thread("Allgemein");
        UUID guests = thread("Allgemein");
        String runId = ask("alex", busy, "lotse");
        ask("alex", guests, "texter");
        String runs = "select sum(hashtext(runs::text)) from runs";
        long runsBefore = server.count(runs);
        long head = head();

        for (UUID target : List.of(thread, busy, guests)) {
            assertThat(invoke("alex", "Allgemein", usage, "thread_id", target)
                            .expect(202)
                            .has("run_id"))
                    .isFalse();
        }

        List<JsonNode> events = poll("lotse", "command.invoked");
        assertThat(head()).isEqualTo(head + 3);
        assertThat(server.count(runs)).isEqualTo(runsBefore);
        assertThat(texts(events, "/payload/run_id")).containsExactly("", runId, "");
        assertThat(events).map(event -> claims(event).about().get("run_id")).containsExactly(null, runId, null);
        assertThat(events).allSatisfy(event -> {
            assertThat(event.get("audience").asText()).isEqualTo("self");
            assertThat(event.get("resource")).isEqualTo(object("kind", "command", "id", id(usage)));
            assertThat(event.at("/payload/control").asBoolean()).isTrue();
            assertThat(claims(event).about())
                    .containsEntry("trigger_kind", "command")
                    .containsEntry("command_id", id(usage).toString());
        });
        lotse.post("/runs/{}/start", runId)
                .json("invocation_token", events.get(1).get("invocation_token"))
                .expectProblem(403, "invocation_token_invalid");
        assertThat(log("lotse", "command.invoked")).hasSize(3).noneMatch(event -> event.has("invocation_token"));
        Stream.of("alex", "owner", "texter")
                .forEach(who -> assertThat(log(who, "command.invoked")).isEmpty());
    }

    @Test
    void whatTheCallerCannotSeeOrUseHereIsNotFound() {
        JsonNode elsewhere = register("lotse", in("channel", "Eskalation", command("other", "control", true)));

        assertAlike(invoke("robin", "Allgemein", usage), invoke("robin", "Allgemein", UNKNOWN));
        assertAlike(invoke("robin", "Allgemein", plan), invoke("robin", "Allgemein", UNKNOWN));
        assertAlike(invoke("alex", "Kampagnen", usage), invoke("alex", "Allgemein", elsewhere));
        register("lotse", in("space", "Support", usage()));
        assertAlike(invoke("alex", "Allgemein", usage), invoke("alex", "Allgemein", UNKNOWN));
        assertThat(texts(audit("command.invoke", "deny"), "/reason")).containsExactly("no_grant", "no_grant");
    }

    @Test
    void everyRefusalOfARightHasItsReasonAndOneAuditEntry() {
        JsonNode forWriters = register("lotse", command("light", "control", true, "required_level", "write"));
        JsonNode guests = register("texter", usage());
        grant("sam", "write", "Eskalation");

        invoke("sam", "Eskalation", usage).expectProblem(403, "agent_invocation_denied", "level_insufficient");
        invoke("sam", "Eskalation", forWriters).expectProblem(403, "agent_invocation_denied", "level_insufficient");
        invoke("lotse", "Allgemein", usage).expectProblem(403, "agent_invocation_denied", "level_insufficient");
        invoke("lotse", "Allgemein", forWriters).expectProblem(403, "agent_invocation_denied", "origin_not_human");
        invoke("alex", "Allgemein", guests).expectProblem(403, "agent_invocation_denied", "agent_not_reachable");
        owner.put("/channels/{}/read-only", server.id("Allgemein"))
                .json("read_only", true)
                .expect(200);
        invoke("owner", "Allgemein", usage).expectProblem(403, "channel_read_only");
        owner.post("/channels/{}/archive", server.id("Allgemein")).expect(200);
        invoke("owner", "Allgemein", usage).expectProblem(403, "channel_read_only", "channel_archived");

        assertThat(texts(audit("command.invoke", "deny"), "/reason"))
                .containsExactly("level_insufficient", "level_insufficient", "channel_read_only", "channel_archived");
        assertThat(texts(audit("agent.invoke", "deny"), "/reason"))
                .containsExactly("level_insufficient", "origin_not_human", "agent_not_reachable");
        assertThat(server.count("select count(*) from events where type = 'command.invoked'"))
                .isZero();
    }

    @Test
    void namesEveryFaultyValueAndRepeatsNone() {
        JsonNode typed = register(
                "lotse",
                command(
                        "typed",
                        "options",
                        List.of(
                                option("needed", "text", "required", true),
                                option("s", "string"),
                                option("i", "integer"),
                                option("b", "boolean"),
                                option("c", "choice", "choices", pairs("One", "1")),
                                option("u", "user"),
                                option("f", "file"))));
        long head = head();

        JsonNode problem = invoke(
                        "alex",
                        "Allgemein",
                        typed,
                        "thread_id",
                        thread,
                        "options",
                        pairs(
                                "s",
                                "secret" + (char) 0x202E,
                                "i",
                                "01",
                                "b",
                                "secret",
                                "c",
                                "secret",
                                "u",
                                "@sam",
                                "f",
                                "secret",
                                "secret",
                                "1",
                                "i",
                                "1"))
                .expectFaults(
                        "/options/0/value invalid",
                        "/options/1/value invalid_format",
                        "/options/2/value invalid_enum",
                        "/options/3/value invalid_enum",
                        "/options/4/value invalid_format",
                        "/options/5/value not_enabled",
                        "/options/6/name unknown_member",
                        "/options/7/name invalid",
                        "/options required");
        invoke("alex", "Allgemein", typed, "thread_id", thread, "options", pairs("needed", "x".repeat(65_536)))
                .expectFaults("/options too_large");
        invoke(
                        "alex",
                        "Allgemein",
                        typed,
                        "thread_id",
                        thread,
                        "options",
                        pairs("needed", "", "u", "ABCDEF00-0000-7000-8000-000000000000"))
                .expectFaults("/options/1/value invalid_format");

        assertThat(problem.toString()).doesNotContain("secret");
        assertThat(head()).isEqualTo(head);
        invoke(
                        "alex",
                        "Allgemein",
                        typed,
                        "thread_id",
                        thread,
                        "options",
                        pairs("needed", "a\nb", "u", UNKNOWN.toString()))
                .expect(202);
    }

    @Test
    void aCommandWithoutValuesNeedsNoBody() {
        JsonNode ping = register("lotse", command("ping", "control", true));

        alex.post("/channels/{}/commands/{}/invoke", server.id("Allgemein"), ping)
                .expect(202);

        assertThat(poll("lotse", "command.invoked")).hasSize(1);
    }

    @Test
    void aRepeatWithItsKeyGetsTheFirstAnswer() {
        Request request = invoke("alex", "Allgemein", plan, "thread_id", thread).idempotencyKey("k");
        JsonNode first = request.expect(202);
        long head = head();

        Response replay = request.send();

        assertThat(replay.expect(202)).isEqualTo(first);
        assertThat(replay.header("Idempotent-Replay")).isEqualTo("true");
        assertThat(head()).isEqualTo(head);
        invoke("alex", "Allgemein", plan).idempotencyKey("k").expectProblem(422, "idempotency_key_reuse");
    }
}
