package dev.beckon.server.behavior;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;

/** The space Support of a fresh example world, with the steps that the tests of behaviour share. */
abstract class Support {
    @AutoClose
    final TestServer server = TestServer.start("channel.prompt_max_bytes=64", "channel.history_backfill_limit_max=50");

    final UUID allgemein = server.id("Allgemein");
    final Client owner = server.as("owner");
    final Client alex = server.as("alex");
    final Client lotse = server.as("lotse");

    /** The settings of a new channel, with these changed. */
    static ObjectNode settings(Object... changes) {
        return Request.object(
                        "require_mention", true,
                        "thread_require_mention", false,
                        "free_response", false,
                        "auto_thread", true,
                        "allow_mentioned_agents", false,
                        "history_backfill_limit", 20,
                        "prompt", "",
                        "skills", List.of())
                .setAll(Request.object(changes));
    }

    static ObjectNode atVersion(int version, Object... changes) {
        return settings(changes).put("settings_version", version);
    }

    Request put(Client caller, Object version, Object... changes) {
        return caller.put("/channels/{}/behavior", allgemein).ifMatch(version).body(settings(changes));
    }

    JsonNode stored() {
        return owner.get("/channels/{}/behavior", allgemein).expect(200);
    }

    /** Gives Allgemein the settings of a new channel, with these changed. */
    JsonNode change(Object... changes) {
        return put(owner, stored().get("settings_version"), changes).expect(200);
    }

    JsonNode grant(String handle, String level, boolean manage) {
        return new Moves(server).grant(handle, level, "Allgemein", "manage", manage);
    }

    void operate(String channel, String agent) {
        owner.put("/channels/{}/operator", server.id(channel))
                .json("mode", "agent", "agent_id", server.id(agent))
                .expect(200);
    }

    long head() {
        return server.count("select seq from head");
    }

    JsonNode eventsAfter(long seq, Client reader) {
        return reader.get("/events")
                .query("after", seq)
                .query("wait_ms", 0)
                .expect(200)
                .get("events");
    }

    /** The entries for changes of behaviour, newest first. */
    JsonNode audit() {
        return owner.get("/audit")
                .query("action", "channel.behavior.update")
                .expect(200)
                .get("items");
    }
}
