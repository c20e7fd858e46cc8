package dev.beckon.server.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.server.support.Request;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * What the scenarios work on. Each thing is made when it is first asked for, and kept until {@link #useUp}, so a
 * scenario may destroy it. All of it is in the space Support or in one with the same grants, and holds marked values.
 */
final class Props {
    final Cast cast;
    final UUID allgemein;
    final UUID mainThread;
    final CommandProps commands = new CommandProps(this);
    private final Map<String, JsonNode> kept = new HashMap<>();
    private int counter;

    Props(Cast cast) {
        this.cast = cast;
        allgemein = cast.world.id("Allgemein");
        mainThread = cast.world.mainThread("Allgemein");
        cast.owner()
                .put("/channels/{}/behavior", allgemein)
                .ifMatch(1)
                .body(behavior())
                .expect(200);
    }

    /** To be called after a request that may have changed something. */
    void useUp() {
        commands.endQuestion();
        kept.clear();
    }

    /** A word that is new each time, and fit to be a handle. */
    String word() {
        return "word" + counter++;
    }

    String name() {
        return Secret.NAME.mark + " " + word();
    }

    /** Settings that differ from all earlier ones. */
    ObjectNode behavior() {
        return Request.object(
                "require_mention", true,
                "thread_require_mention", false,
                "free_response", false,
                "auto_thread", true,
                "allow_mentioned_agents", true,
                "history_backfill_limit", 5,
                "prompt", Secret.PROMPT.mark + " " + word(),
                "skills", List.of(Secret.SKILL.mark));
    }

    JsonNode settingsVersion() {
        return keep(
                "version",
                () -> cast.owner().get("/channels/{}", allgemein).expect(200).get("settings_version"));
    }

    JsonNode person() {
        return keep("person", () -> cast.newPerson(word(), false));
    }

    JsonNode token() {
        return keep(
                "token",
                () -> cast.owner()
                        .post("/principals/{}/tokens", cast.world.id("runner"))
                        .expect(201));
    }

    ObjectNode newGrant() {
        return Request.object("subject_id", person().get("id"), "target_kind", "instance", "level", "read");
    }

    JsonNode grant() {
        return keep("grant", () -> cast.owner().post("/grants").body(newGrant()).expect(201));
    }

    JsonNode space() {
        return keep("space", () -> {
            JsonNode space = cast.owner().post("/spaces").json("name", name()).expect(201);
            cast.grantOn(space.get("id"));
            cast.owner()
                    .put("/spaces/{}/operator", space)
                    .json("agent_id", cast.id(Who.OPERATOR))
                    .expect(200);
            newChannel(space);
            return space;
        });
    }

    JsonNode channel() {
        return keep("channel", () -> newChannel(cast.world.id("Support")));
    }

    JsonNode readOnlyChannel() {
        return keep(
                "read-only",
                () -> cast.owner()
                        .put("/channels/{}/read-only", channel())
                        .json("read_only", true)
                        .expect(200));
    }

    /** A message in a channel that was archived since. */
    JsonNode archivedMessage() {
        return keep("archived", () -> {
            JsonNode message = say(Who.TRIGGER, channel().get("main_thread_id"), "");
            cast.owner().post("/channels/{}/archive", channel()).expect(200);
            return message;
        });
    }

    /** Between the callers trigger and write. */
    JsonNode dm() {
        return keep(
                "dm",
                () -> cast.as(Who.TRIGGER)
                        .post("/direct-messages")
                        .json("participant_ids", List.of(cast.id(Who.TRIGGER), cast.id(Who.WRITE)))
                        .send()
                        .json());
    }

    JsonNode message() {
        return keep("message", () -> say(Who.TRIGGER, mainThread, ""));
    }

    /** One without a run. */
    JsonNode idleThread() {
        return keep(
                "thread",
                () -> cast.as(Who.TRIGGER)
                        .post("/channels/{}/threads", allgemein)
                        .json("parent_message_id", message().get("id"))
                        .expect(201));
    }

    JsonNode queuedRun(Who starter) {
        return keep(
                "run of " + starter, () -> say(starter, mainThread, "@lotse ").at("/dispatch/run_id"));
    }

    JsonNode invocationToken() {
        return keep(
                "invocation",
                () -> cast.as(Who.OPERATOR)
                        .post("/runs/{}/invocation-token", queuedRun(Who.TRIGGER))
                        .expect(200)
                        .get("invocation_token"));
    }

    /** One that is running. */
    JsonNode run() {
        return keep(
                "run",
                () -> cast.as(Who.OPERATOR)
                        .post("/runs/{}/start", queuedRun(Who.TRIGGER))
                        .json("invocation_token", invocationToken())
                        .expect(200));
    }

    JsonNode followUp() {
        return keep("follow-up", () -> say(Who.TRIGGER, run().get("thread_id"), ""));
    }

    JsonNode say(Who author, Object thread, String opening) {
        return cast.as(author)
                .post("/threads/{}/messages", thread)
                .json("content_md", opening + Secret.TEXT.mark)
                .expect(201);
    }

    private JsonNode newChannel(Object space) {
        return cast.owner()
                .post("/spaces/{}/channels", space)
                .json("name", name())
                .expect(201);
    }

    JsonNode keep(String what, Supplier<JsonNode> make) {
        if (!kept.containsKey(what)) {
            kept.put(what, make.get());
        }
        return kept.get(what);
    }
}
