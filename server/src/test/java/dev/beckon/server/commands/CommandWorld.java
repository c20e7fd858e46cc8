package dev.beckon.server.commands;

import static dev.beckon.server.support.Request.object;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.app.port.InvocationClaims;
import dev.beckon.server.adapter.JwtSigner;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import dev.beckon.server.support.TestServer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;

/** The example world, and the steps that the tests of commands share. */
abstract class CommandWorld {
    static final UUID UNKNOWN = UUID.fromString("01900000-0000-7000-8000-000000000000");

    @AutoClose
    final TestServer server;

    final Client lotse;
    final Client texter;
    final Client alex;
    final Client owner;

    CommandWorld(String... settings) {
        server = TestServer.start(settings);
        lotse = server.as("lotse");
        texter = server.as("texter");
        alex = server.as("alex");
        owner = server.as("owner");
    }

    static ObjectNode command(String name, Object... more) {
        return object("name", name, "description", "Does its job").setAll(object(more));
    }

    static ObjectNode option(String name, String type, Object... more) {
        return object("name", name, "description", "An option", "type", type).setAll(object(more));
    }

    /** Names and values in turn, as choices or option values. */
    static List<ObjectNode> pairs(String... namesAndValues) {
        return IntStream.range(0, namesAndValues.length / 2)
                .mapToObj(i -> object("name", namesAndValues[2 * i], "value", namesAndValues[2 * i + 1]))
                .toList();
    }

    static JsonNode json(Object value) {
        return object("it", value).get("it");
    }

    static ObjectNode escalate() {
        return command(
                "escalate",
                "options",
                List.of(
                        option("ticket", "string", "required", true, "autocomplete", true),
                        option("priority", "choice", "choices", pairs("High", "p1", "Low", "p3"))));
    }

    static ObjectNode usage() {
        return command("usage", "control", true);
    }

    ObjectNode in(String kind, String target, ObjectNode command) {
        return command.setAll(object("scope_kind", kind, "scope_id", server.id(target)));
    }

    JsonNode register(String agent, JsonNode command) {
        return server.as(agent).post("/commands").body(command).expect(201);
    }

    Request invoke(String who, String channel, Object command, Object... members) {
        return server.as(who)
                .post("/channels/{}/commands/{}/invoke", server.id(channel), command)
                .json(members);
    }

    Request type(String who, String channel, UUID thread, String text) {
        return server.as(who)
                .post("/channels/{}/command-lines", server.id(channel))
                .body(thread == null ? object("text", text) : object("text", text, "thread_id", thread));
    }

    /** A new thread in a text channel, without a run. */
    UUID thread(String channel) {
        JsonNode parent = server.say("owner", channel, "A topic");
        return id(owner.post("/channels/{}/threads", server.id(channel))
                .json("parent_message_id", parent.get("id"))
                .expect(201));
    }

    /** Opens a run by a message, and gives its id. */
    String ask(String who, UUID thread, String agent) {
        return server.as(who)
                .post("/threads/{}/messages", thread)
                .json("content_md", "@" + agent + " help")
                .expect(201)
                .at("/dispatch")
                .required("run_id")
                .asText();
    }

    JsonNode grant(String who, String level, String channel) {
        return owner.post("/grants")
                .json(
                        "subject_id",
                        server.id(who),
                        "level",
                        level,
                        "target_kind",
                        "channel",
                        "target_id",
                        server.id(channel))
                .expect(201);
    }

    void turn(String channel, String setting, boolean on) {
        ObjectNode behavior = (ObjectNode)
                owner.get("/channels/{}/behavior", server.id(channel)).expect(200);
        JsonNode version = behavior.remove("settings_version");
        owner.put("/channels/{}/behavior", server.id(channel))
                .ifMatch(version)
                .body(behavior.put(setting, on))
                .expect(200);
    }

    void admitTexter() {
        turn("Allgemein", "allow_mentioned_agents", true);
        grant("texter", "write", "Allgemein");
    }

    /** What the agent's consumer gets now. It acknowledges nothing. */
    List<JsonNode> poll(String agent, String types) {
        return events(server.as(agent).get("/agents/me/consumers/main/events").query("types", types));
    }

    List<JsonNode> log(String who, String types) {
        return events(server.as(who).get("/events").query("types", types).query("limit", 1000));
    }

    static List<JsonNode> events(Request poll) {
        return poll.expect(200).get("events").valueStream().toList();
    }

    /** Oldest first. */
    List<JsonNode> audit(String action, String decision) {
        List<JsonNode> entries = new ArrayList<>();
        owner.get("/audit")
                .query("action", action)
                .query("decision", decision)
                .expect(200)
                .get("items")
                .forEach(entry -> entries.add(0, entry));
        return entries;
    }

    long head() {
        return server.count("select seq from head");
    }

    /** The claims of an event's token, verified against the published keys. */
    InvocationClaims claims(JsonNode event) {
        Map<String, String> keys = server.anonymous()
                .get("/instance/jwks")
                .expect(200)
                .get("keys")
                .valueStream()
                .collect(Collectors.toMap(
                        key -> key.get("kid").asText(), key -> key.get("x").asText()));
        return new JwtSigner()
                .verify(keys, event.get("invocation_token").asText())
                .orElseThrow();
    }

    static UUID id(JsonNode resource) {
        return UUID.fromString(resource.get("id").asText());
    }

    static List<String> texts(Iterable<JsonNode> items, String pointer) {
        List<String> texts = new ArrayList<>();
        items.forEach(item -> texts.add(item.at(pointer).asText()));
        return texts;
    }

    /** Both are 404, and differ in nothing but what names the request. */
    static void assertAlike(Request hidden, Request unknown) {
        assertThat(shape(hidden.send())).isEqualTo(shape(unknown.send()));
    }

    private static List<Object> shape(Response response) {
        Map<String, List<String>> headers =
                new HashMap<>(response.raw().headers().map());
        headers.keySet().removeIf(name -> name.equalsIgnoreCase("date") || name.equalsIgnoreCase("correlation-id"));
        return List.of(headers, ((ObjectNode) response.expectProblem(404, "not_found")).without("correlation_id"));
    }
}
