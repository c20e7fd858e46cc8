package dev.beckon.server.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/** What many tests do on the way to their own subject, in Support/Allgemein with its operator {@code lotse}. */
public record Moves(TestServer server) {

    /** The text of a member; a JSON Pointer reaches deeper. Null if it is absent. */
    public static String text(JsonNode node, String name) {
        return (name.startsWith("/") ? node.at(name) : node.path(name)).asText(null);
    }

    /** That member of each item. */
    public static List<String> each(JsonNode items, String name) {
        List<String> found = new ArrayList<>();
        items.forEach(item -> found.add(text(item, name)));
        return found;
    }

    /** Alex mentions lotse; it gives the message, whose run is queued. */
    public JsonNode mention() {
        return server.say("alex", "Allgemein", "@lotse hello");
    }

    /** The same, and lotse starts the run. */
    public JsonNode running() {
        JsonNode message = mention();
        start(message, token("agent.invocation")).expect(200);
        return message;
    }

    /** Posts in the thread where a message's run lives. */
    public JsonNode sayAfter(JsonNode message, String handle, String content) {
        return server.as(handle)
                .post("/threads/{}/messages", text(message, "/dispatch/thread_id"))
                .json("content_md", content)
                .expect(201);
    }

    /** What lotse's consumer has of these types, which it then acknowledges. */
    public JsonNode take(String types) {
        JsonNode page = poll("lotse", "main").query("types", types).expect(200);
        server.as("lotse")
                .post("/agents/me/consumers/main/ack")
                .json("seq", page.get("next_cursor"))
                .expect(204);
        return page.get("events");
    }

    /** The token of the one event of that type. */
    public String token(String type) {
        JsonNode events = take(type);
        assertThat(events).hasSize(1);
        return text(events.get(0), "invocation_token");
    }

    public Request poll(String agent, String consumer) {
        return server.as(agent).get("/agents/me/consumers/{}/events", consumer);
    }

    public Request start(JsonNode message, String token) {
        return asAgent(message, "start").json("invocation_token", token);
    }

    public Request finish(JsonNode message, String state) {
        return asAgent(message, "finish").json("state", state);
    }

    /** A POST by lotse below the run of a message. */
    public Request asAgent(JsonNode message, String action) {
        return server.as("lotse").post("/runs/{}/" + action, text(message, "run_id"));
    }

    /** The state of a message's run, with its reason if it has one: {@code failed stale}. */
    public String runState(JsonNode message) {
        return joined(
                server.as("owner").get("/runs/{}", text(message, "run_id")).expect(200), "state");
    }

    /** A message's trigger state as it is now, with its reason if it has one. */
    public String triggerState(JsonNode message) {
        return joined(reread(message), "trigger_state");
    }

    public JsonNode reread(JsonNode message) {
        return server.as("owner").get("/messages/{}", message).expect(200);
    }

    /** A grant on a channel; further members follow as names and values. */
    public JsonNode grant(String handle, String level, String channel, Object... more) {
        return server.as("owner")
                .post("/grants")
                .body(Request.object(
                                "subject_id",
                                server.id(handle),
                                "target_kind",
                                "channel",
                                "target_id",
                                server.id(channel),
                                "level",
                                level)
                        .setAll(Request.object(more)))
                .expect(201);
    }

    public void revoke(String grant) {
        server.as("owner").delete("/grants/{}", server.id(grant)).expect(204);
    }

    public void freeze() {
        server.as("owner")
                .put("/channels/{}/read-only", server.id("Allgemein"))
                .json("read_only", true)
                .expect(200);
    }

    /** Changes settings of Allgemein, given as names and values. */
    public void behave(Object... changes) {
        var behavior = (com.fasterxml.jackson.databind.node.ObjectNode) server.as("owner")
                .get("/channels/{}/behavior", server.id("Allgemein"))
                .expect(200);
        JsonNode version = behavior.remove("settings_version");
        server.as("owner")
                .put("/channels/{}/behavior", server.id("Allgemein"))
                .ifMatch(version)
                .body(behavior.setAll(Request.object(changes)))
                .expect(200);
    }

    private static String joined(JsonNode node, String name) {
        return text(node, name) + (node.has(name + "_reason") ? " " + text(node, name + "_reason") : "");
    }
}
