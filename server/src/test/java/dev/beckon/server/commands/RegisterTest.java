package dev.beckon.server.commands;

import static dev.beckon.server.support.Request.object;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RegisterTest extends CommandWorld {
    RegisterTest() {
        super("command.max_per_principal=4", "command.autocomplete_max_choices=2", "sync.event_payload_max_bytes=2000");
    }

    @Test
    void aNewCommandIsAnnouncedAndAuditedWithoutItsText() {
        Request request = lotse.post("/commands").idempotencyKey("k").body(escalate());
        JsonNode command = request.expect(201);
        Response replay = request.send();

        assertThat(command.get("version").asInt()).isEqualTo(1);
        assertThat(replay.expect(201)).isEqualTo(command);
        assertThat(replay.header("Idempotent-Replay")).isEqualTo("true");
        assertThat(log("lotse", "command.changed")).singleElement().satisfies(event -> {
            assertThat(event.get("payload")).isEqualTo(object("command", command, "change", "registered"));
            assertThat(event.get("resource")).isEqualTo(object("kind", "command", "id", id(command), "version", 1));
            assertThat(event.get("scope")).isEmpty();
        });
        assertThat(audit("command.register", "allow"))
                .singleElement()
                .extracting(entry -> entry.get("details"))
                .isEqualTo(object(
                        "change",
                        "registered",
                        "scope_kind",
                        "instance",
                        "control",
                        false,
                        "required_level",
                        "trigger",
                        "version",
                        1));
    }

    @Test
    void theNamesOfBuiltInsAreReserved() {
        JsonNode command = register("lotse", usage());

        for (String name : List.of("stop", "status", "new", "resume", "title", "close")) {
            lotse.post("/commands").body(command(name)).expectProblem(409, "conflict", "command_name_reserved");
        }
        lotse.put("/commands/{}", command)
                .ifMatch(1)
                .body(command("stop"))
                .expectProblem(409, "conflict", "command_name_reserved");

        assertThat(lotse.get("/agents/me/commands").expect(200).get("items")).containsExactly(command);
        assertThat(log("lotse", "command.changed")).hasSize(1);
        assertThat(audit("command.register", "allow")).hasSize(1);
    }

    @Test
    void namesEveryFaultyFieldAndStoresNothing() {
        ObjectNode faulty = command(
                "Secret",
                "description",
                "secret".repeat(20),
                "scope_kind",
                "channel",
                "options",
                List.of(
                        option("a", "boolean", "choices", pairs("secret", "true")),
                        option("a", "choice"),
                        option("c", "choice", "choices", pairs("1", "1", "2", "2", "3", "3")),
                        option(
                                "d",
                                "integer",
                                "description",
                                "secret" + (char) 0x202E,
                                "choices",
                                pairs("n", "secret"))));

        JsonNode problem = lotse.post("/commands")
                .body(faulty)
                .expectFaults(
                        "/name pattern_mismatch",
                        "/description too_long",
                        "/scope_id required",
                        "/options/0/choices invalid",
                        "/options/1/name invalid",
                        "/options/1/choices required",
                        "/options/2/choices too_many_items",
                        "/options/3/description invalid",
                        "/options/3/choices/0/value invalid_format");
        lotse.post("/commands").body(command("a", "scope_kind", "host")).expectFaults("/scope_kind invalid_enum");
        lotse.post("/commands").body(command("a", "scope_id", UNKNOWN)).expectFaults("/scope_id invalid");
        lotse.post("/commands").body(command("a", "description", " ")).expectFaults("/description too_short");
        lotse.post("/commands")
                .body(command("a", "options", List.of(option("a", "choice", "choices", pairs("n", "é".repeat(1000))))))
                .expectFaults(" too_large");

        assertThat(problem.toString()).doesNotContainIgnoringCase("secret");
        assertThat(server.count("select count(*) from commands")).isZero();
    }

    @Test
    void aNameIsTakenOnceForEachOwnerAndScopeWhileItsCommandLives() {
        JsonNode first = register("lotse", usage());

        assertThat(lotse.post("/commands")
                        .body(usage())
                        .expectProblem(409, "conflict")
                        .has("reason"))
                .isFalse();
        JsonNode narrow = register("lotse", in("channel", "Allgemein", usage()));
        lotse.put("/commands/{}", narrow).ifMatch(1).body(usage()).expectProblem(409, "conflict");
        register("texter", usage());
        lotse.delete("/commands/{}", first).expect(204);
        register("lotse", usage());
        assertThatThrownBy(() -> server.jdbi().useHandle(sql -> sql.execute("update commands set removed_at = null")))
                .hasMessageContaining("one_live_command_a_name");
    }

    @Test
    void ofTwoRegistrationsForTheLastPlaceOneWins() {
        lotse.delete("/commands/{}", register("lotse", command("gone"))).expect(204);
        Stream.of("a", "b", "c").forEach(name -> register("lotse", command(name)));

        var one = lotse.post("/commands").body(command("d")).sendAsync();
        var other =
                lotse.at(server.addNode()).post("/commands").body(command("e")).sendAsync();

        assertThat(List.of(one.join().status(), other.join().status())).containsExactlyInAnyOrder(201, 400);
        lotse.post("/commands").body(command("f")).expectFaults(" limit_reached");
    }

    @Test
    void aScopeIsOnlyWhereTheAgentOperatesOrMayWrite() {
        grant("texter", "write", "Eskalation");
        grant("texter", "read", "Allgemein");

        register("lotse", in("channel", "Allgemein", usage()));
        register("lotse", in("space", "Support", usage()));
        register("texter", in("space", "Marketing", usage()));
        register("texter", in("channel", "Eskalation", usage()));
        for (String kind : List.of("space", "channel")) {
            boolean space = kind.equals("space");
            assertAlike(
                    lotse.post("/commands").body(in(kind, space ? "Marketing" : "Kampagnen", usage())),
                    lotse.post("/commands").body(command("usage", "scope_kind", kind, "scope_id", UNKNOWN)));
            texter.post("/commands")
                    .body(in(kind, space ? "Support" : "Allgemein", usage()))
                    .expectProblem(403, "forbidden", "level_insufficient");
        }
    }

    @Test
    void aUsedKeyIsRefusedBeforeTheFieldsAreJudged() {
        lotse.post("/commands").body(usage()).idempotencyKey("k").expect(201);

        lotse.post("/commands")
                .body(command("other", "description", " "))
                .idempotencyKey("k")
                .expectProblem(422, "idempotency_key_reuse");
    }

    @Test
    void peopleAndAppsCannotRegister() {
        JsonNode tracker = owner.post("/apps")
                .json("handle", "tracker", "display_name", "Tracker")
                .expect(201);
        Client app = alex.as(owner.post("/principals/{}/tokens", tracker)
                .expect(201)
                .get("token")
                .asText());

        for (Client caller : List.of(alex, owner, app)) {
            caller.post("/commands").body(usage()).expectProblem(403, "forbidden", "subject_kind_not_allowed");
            caller.put("/agents/me/commands")
                    .json("items", List.of())
                    .expectProblem(403, "forbidden", "subject_kind_not_allowed");
            caller.get("/agents/me/commands").expectProblem(403, "forbidden", "subject_kind_not_allowed");
        }
        assertThat(audit("command.register", "deny")).hasSize(3);
    }

    @Test
    void anUpdateNeedsTheCurrentVersionAndTheSameDefinitionChangesNothing() {
        JsonNode command = register("lotse", usage());
        ObjectNode changed = usage().put("description", "Shows the cost");

        lotse.put("/commands/{}", command).body(changed).expectProblem(428, "precondition_required");
        Response updated =
                lotse.put("/commands/{}", command).ifMatch(1).body(changed).send();
        JsonNode stale =
                lotse.put("/commands/{}", command).ifMatch(1).body(usage()).expectProblem(412, "version_conflict");
        JsonNode again =
                lotse.put("/commands/{}", command).ifMatch(2).body(changed).expect(200);

        assertThat(updated.header("ETag")).isEqualTo("\"2\"");
        assertThat(updated.expect(200)).isEqualTo(stale.get("current")).isEqualTo(again);
        assertThat(texts(log("lotse", "command.changed"), "/payload/change")).containsExactly("registered", "updated");
        assertThat(texts(audit("command.register", "allow"), "/details/change"))
                .containsExactly("registered", "updated");
    }

    @Test
    void onlyItsOwnerChangesACommandAndOthersLearnNothingOfAHiddenOne() {
        JsonNode open = register("lotse", usage());
        JsonNode hidden = register("lotse", in("channel", "Allgemein", usage()));

        texter.put("/commands/{}", open).ifMatch(1).body(usage()).expectProblem(403, "forbidden", "not_self");
        texter.delete("/commands/{}", open).expectProblem(403, "forbidden", "not_self");
        for (JsonNode body : List.of(usage(), in("channel", "Kampagnen", usage()))) {
            assertAlike(
                    texter.put("/commands/{}", hidden).ifMatch(1).body(body),
                    texter.put("/commands/{}", UNKNOWN).ifMatch(1).body(body));
        }
        assertAlike(texter.delete("/commands/{}", hidden), texter.delete("/commands/{}", UNKNOWN));
    }

    @Test
    void anOwnerThatHasLostTheScopeCanStillMoveItsCommand() {
        JsonNode grant = grant("texter", "write", "Eskalation");
        JsonNode command = register("texter", in("channel", "Eskalation", usage()));
        owner.delete("/grants/{}", grant).expect(204);

        texter.put("/commands/{}", command).ifMatch(1).body(usage()).expect(200);
        server.restart();

        assertThat(log("texter", "command.changed")).hasSize(2);
    }

    @Test
    void removingTwiceChangesOnceAndARunKeepsItsCommand() {
        JsonNode command = register("lotse", command("plan"));
        JsonNode run = invoke("alex", "Allgemein", command, "thread_id", thread("Allgemein"))
                .expect(202)
                .get("run_id");

        lotse.delete("/commands/{}", command).expect(204);
        lotse.delete("/commands/{}", command).expect(204);

        lotse.get("/commands/{}", command).expectProblem(404, "not_found");
        invoke("alex", "Allgemein", command, "thread_id", thread("Allgemein")).expectProblem(404, "not_found");
        assertThat(log("lotse", "command.changed"))
                .map(event -> event.at("/payload/change").asText() + event.at("/resource/version"))
                .containsExactly("registered1", "removed2");
        assertThat(audit("command.remove", "allow")).hasSize(1);
        assertThat(alex.get("/runs/{}", run).expect(200).get("command_id")).isEqualTo(command.get("id"));
    }

    @Test
    void aCommandAndItsChangesAreForThoseWhoSeeItsScope() {
        JsonNode open = register("lotse", command("open"));
        JsonNode support = register("lotse", in("space", "Support", command("support")));
        JsonNode general = register("lotse", in("channel", "Allgemein", command("general")));
        JsonNode campaigns = register("texter", in("channel", "Kampagnen", command("campaigns")));

        for (JsonNode command : List.of(open, support, general)) {
            Response response = alex.get("/commands/{}", command).send();
            assertThat(response.expect(200)).isEqualTo(command);
            assertThat(response.header("ETag")).isEqualTo("\"1\"");
        }
        owner.get("/commands/{}", campaigns).expect(200);
        assertAlike(alex.get("/commands/{}", campaigns), alex.get("/commands/{}", UNKNOWN));
        for (String who : List.of("alex", "lotse")) {
            assertThat(texts(log(who, "command.changed"), "/payload/command/name"))
                    .containsExactly("open", "support", "general");
        }
        assertThat(texts(log("robin", "command.changed"), "/payload/command/name"))
                .containsExactly("open");
    }

    @Test
    void reconcilingChangesOnlyWhatDiffers() {
        JsonNode before =
                reconcile(escalate(), usage(), command("old")).expect(200).get("items");
        long head = head();
        long directory = server.count("select directory_version from head");
        assertThat(reconcile(usage(), command("old"), escalate()).expect(200).get("items"))
                .isEqualTo(before);
        assertThat(List.of(head(), server.count("select directory_version from head")))
                .containsExactly(head, directory);

        JsonNode after = reconcile(
                        escalate(), usage().put("description", "Other"), in("channel", "Allgemein", command("old")))
                .expect(200);

        assertThat(after).isEqualTo(lotse.get("/agents/me/commands").expect(200));
        assertThat(after.at("/items/0")).isEqualTo(before.get(0));
        assertThat(after.at("/items/2/id")).isEqualTo(before.at("/2/id"));
        assertThat(texts(log("lotse", "command.changed"), "/payload/change"))
                .containsExactly("registered", "registered", "registered", "updated", "registered", "removed");
    }

    @Test
    void reconcilingIsAllOrNothing() {
        JsonNode before = reconcile(usage()).expect(200);
        long head = head();

        reconcile(command("a"), command("stop")).expectProblem(409, "conflict", "command_name_reserved");
        JsonNode hidden = reconcile(command("a"), in("channel", "Kampagnen", command("b")))
                .expectProblem(404, "not_found");
        reconcile(command("a"), command("B"), command("a"))
                .expectFaults("/items/1/name pattern_mismatch", "/items/2/name duplicate");
        reconcile(command("a"), command("b"), command("c"), command("d"), command("e"))
                .expectFaults("/items limit_reached");

        assertThat(hidden.get("detail").asText()).contains("/items/1");
        assertThat(lotse.get("/agents/me/commands").expect(200)).isEqualTo(before);
        assertThat(head()).isEqualTo(head);
        assertThat(audit("command.register", "allow")).hasSize(1);
    }

    private Request reconcile(JsonNode... commands) {
        return lotse.put("/agents/me/commands").json("items", List.of(commands));
    }
}
