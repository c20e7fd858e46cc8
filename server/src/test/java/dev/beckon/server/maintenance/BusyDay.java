package dev.beckon.server.maintenance;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.TestServer;
import java.util.List;
import java.util.Map;

/**
 * The example world after some work, with a run in each active state.
 *
 * @param followUp pending on the running run
 */
record BusyDay(String completed, String running, String waiting, String queued, JsonNode followUp) {
    /** What COPY has to escape, and what ends a table in a backup. */
    static final String AWKWARD = "Tab\t, back\\slash, \\N, Grüße 🦜\r\n\\.\nend";

    static BusyDay on(TestServer server) {
        Client lotse = server.as("lotse");
        server.say("alex", "Allgemein", AWKWARD);
        server.say("owner", "Kampagnen", "@lotse is not here");
        JsonNode secret = server.say("alex", "Eskalation", "a pasted secret");
        server.as("alex").post("/messages/{}/redact", secret).expect(200);
        JsonNode direct = server.as("alex")
                .post("/direct-messages")
                .json("participant_ids", List.of(server.id("sam")))
                .expect(201);
        server.as("sam")
                .post("/threads/{}/messages", direct.get("main_thread_id"))
                .json("content_md", "Lunch?", "client_msg_id", "lunch")
                .expect(201);

        JsonNode answered = started(server, "@lotse where is my order?");
        lotse.post("/threads/{}/messages", answered.get("thread_id"))
                .json("content_md", "On its way.", "run_id", answered.get("id"))
                .expect(201);
        lotse.post("/runs/{}/finish", answered).json("state", "completed").expect(200);
        JsonNode waiting = started(server, "@lotse book a room");
        lotse.post("/runs/{}/await-input", waiting).expect(200);
        JsonNode running = started(server, "@lotse write the report");
        JsonNode followUp = server.as("alex")
                .post("/threads/{}/messages", running.get("thread_id"))
                .json("content_md", "@lotse with the figures")
                .idempotencyKey("figures")
                .expect(201);
        String queued = server.say("sam", "Kampagnen", "@texter a slogan, please")
                .at("/dispatch/run_id")
                .asText();
        command(server, "summarize", false);
        command(server, "usage", true);
        return new BusyDay(
                answered.get("id").asText(),
                running.get("id").asText(),
                waiting.get("id").asText(),
                queued,
                followUp);
    }

    /** The events with a token that a consumer gets now. */
    static List<JsonNode> work(Client agent, String consumer) {
        return agent.get("/agents/me/consumers/{}/events", consumer)
                .query("wait_ms", 0)
                .expect(200)
                .get("events")
                .valueStream()
                .filter(event -> event.has("invocation_token"))
                .toList();
    }

    /** A command of an agent that has never connected, which the owner invokes. */
    private static void command(TestServer server, String name, boolean control) {
        Map<String, String> topic = Map.of("name", "topic", "description", "About what", "type", "string");
        JsonNode command = server.as("runner")
                .post("/commands")
                .json("name", name, "description", "An example", "control", control, "options", List.of(topic))
                .expect(201);
        server.as("owner")
                .post("/channels/{}/commands/{}/invoke", server.id("Werkzeuge"), command)
                .json(
                        "thread_id",
                        server.mainThread("Werkzeuge"),
                        "options",
                        List.of(Map.of("name", "topic", "value", "today")))
                .expect(202);
    }

    private static JsonNode started(TestServer server, String text) {
        JsonNode run = server.say("alex", "Allgemein", text).at("/dispatch/run_id");
        JsonNode token = work(server.as("lotse"), "main").get(0).get("invocation_token");
        return server.as("lotse")
                .post("/runs/{}/start", run)
                .json("invocation_token", token)
                .expect(200);
    }
}
