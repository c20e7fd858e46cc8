package dev.beckon.server.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.GatewayClient;
import dev.beckon.server.support.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandDeliveryTest extends CommandWorld {
    private final JsonNode usage = register("lotse", usage());

    CommandDeliveryTest() {
        super("metrics.token=only-for-these-metrics", "command.autocomplete_timeout=30s");
    }

    @Test
    void aRightThatIsLostBeforeDeliveryStopsBothKinds() {
        invoke("alex", "Allgemein", usage).expect(202);
        JsonNode run = invoke("alex", "Allgemein", register("lotse", command("plan")), "thread_id", thread("Allgemein"))
                .expect(202)
                .get("run_id");
        owner.delete("/grants/{}", server.id("G-1")).expect(204);

        assertThat(log("lotse", "command.invoked,agent.invocation")).isEmpty();
        assertThat(poll("lotse", "command.invoked,agent.invocation")).isEmpty();

        assertThat(owner.get("/runs/{}", run).expect(200).get("state_reason").asText())
                .isEqualTo("access_revoked");
        assertThat(audit("agent.invoke", "deny"))
                .map(entry -> Stream.of("stage", "event_type", "trigger_kind")
                        .map(name -> entry.get("details").get(name).asText())
                        .collect(Collectors.joining(" ")))
                .containsExactly("delivery command.invoked command", "delivery agent.invocation command");
        assertThat(alex.as("only-for-these-metrics").get("/metrics").send().text())
                .contains("beckon_agent_invocation_denied_total{reason=\"access_revoked\"} 2");
    }

    @Test
    void aControlCommandThatIsNeverAcknowledgedIsDroppedEvenAcrossRestarts() {
        invoke("alex", "Allgemein", usage).expect(202);
        List<JsonNode> deliveries = new ArrayList<>(poll("lotse", "command.invoked"));
        server.restart();
        deliveries.addAll(events(lotse.get("/agents/me/consumers/other/events").query("types", "command.invoked")));

        for (int i = 0; i < 4; i++) {
            deliveries.addAll(poll("lotse", "command.invoked"));
        }

        assertThat(deliveries)
                .as("three to one consumer, and one to the other")
                .hasSize(4)
                .map(event -> claims(event).jti())
                .doesNotHaveDuplicates();
        assertThat(audit("command.deliver", "deny")).singleElement().satisfies(entry -> {
            assertThat(entry.get("reason").asText()).isEqualTo("too_many_deliveries");
            assertThat(entry.get("count").asInt()).isEqualTo(1);
        });
        invoke("alex", "Allgemein", usage).expect(202);
        lotse.post("/agents/me/consumers/main/ack")
                .json("seq", poll("lotse", "command.invoked").get(0).get("seq"))
                .expect(204);
        assertThat(server.count("select cardinality(command_deliveries) from consumers where name = 'main'"))
                .isZero();
    }

    @Test
    void aSocketGetsChangesControlCommandsAndQuestionsAsTheyCome() {
        try (GatewayClient agent = GatewayClient.ready(lotse, "consumer", "main");
                GatewayClient person = GatewayClient.ready(alex)) {
            JsonNode escalate = register("lotse", in("space", "Support", escalate()));
            assertThat(person.next("command.changed").at("/payload/command")).isEqualTo(escalate);

            JsonNode accepted = type("alex", "Allgemein", null, "/usage").expect(202);
            JsonNode first = agent.next("command.invoked");
            server.advance(Duration.ofSeconds(31));
            JsonNode again = agent.next("command.invoked");

            assertThat(again.at("/payload/invocation_id")).isEqualTo(accepted.at("/invocation/invocation_id"));
            assertThat(again.get("redelivered").asBoolean()).isTrue();
            assertThat(claims(again).jti()).isNotEqualTo(claims(first).jti());

            var waiting = alex.post("/channels/{}/commands/{}/autocomplete", server.id("Allgemein"), escalate)
                    .json("option", "ticket", "value", "")
                    .sendAsync();
            lotse.post(
                            "/command-autocompletions/{}/answer",
                            agent.next("command.autocomplete_requested").at("/payload/request_id"))
                    .json("choices", pairs("One", "1"))
                    .expect(204);
            assertThat(waiting.join().expect(200).get("choices")).hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"billing_mode_personal_not_holder", "tool_class_owner_only"})
    void aPersonalSubscriptionAndHostToolsAreProtectedOnEveryPath(String reason) {
        JsonNode escalate = register("lotse", escalate());
        UUID idle = thread("Allgemein");
        UUID busy = thread("Allgemein");
        Request change = owner.patch("/agents/{}", server.id("lotse"));
        (reason.startsWith("tool")
                        ? change.json("tool_class", "host")
                        : change.json("billing_mode", "personal", "credential_holder_id", server.id("owner")))
                .expect(200);
        ask("owner", busy, "lotse");

        for (UUID thread : List.of(idle, busy)) {
            JsonNode message = alex.post("/threads/{}/messages", thread)
                    .json("content_md", "@lotse help")
                    .expect(201);
            assertThat(message.at("/dispatch/reason").asText()).isEqualTo(reason);
        }
        for (Request request : List.of(
                invoke("alex", "Allgemein", escalate, "thread_id", idle, "options", pairs("ticket", "1")),
                invoke("alex", "Allgemein", usage, "thread_id", busy),
                type("alex", "Allgemein", idle, "/escalate 1"),
                type("alex", "Allgemein", busy, "/usage"),
                alex.post("/channels/{}/commands/{}/autocomplete", server.id("Allgemein"), escalate)
                        .json("option", "ticket", "value", ""))) {
            request.expectProblem(403, "agent_invocation_denied", reason);
        }

        invoke("owner", "Allgemein", usage).expect(202);
        assertThat(poll("lotse", "agent.invocation,agent.followup,command.invoked,command.autocomplete_requested"))
                .map(event -> claims(event).personId())
                .containsExactly(server.id("owner"), server.id("owner"));
        assertThat(audit("agent.invoke", "deny").stream()
                        .mapToInt(entry -> entry.get("count").asInt())
                        .sum())
                .isEqualTo(7);
    }
}
