package dev.beckon.bench;

import java.util.function.Consumer;

/** A room's person and its agent, each on a connection of their own. Every call hands its answer on. */
record Actor(Scene scene, Lines.Http personLine, Lines.Http agentLine) {
    private static final String CONSUMER = "/agents/me/consumers/reader";

    void person(String path, String body, int status, Consumer<String> then) {
        personLine.send(Call.post(scene.room().personToken(), path, body), status, then);
    }

    void agent(String path, String body, int status, Consumer<String> then) {
        agent(Call.post(scene.room().agentToken(), path, body), status, then);
    }

    void agent(Call call, int status, Consumer<String> then) {
        agentLine.send(call, status, then);
    }

    /** Waits for the agent's next page of that type. */
    void poll(String type, Consumer<String> then) {
        agent(Call.get(scene.room().agentToken(), CONSUMER + "/events?wait_ms=20000&types=" + type), 200, then);
    }

    /** The same, and acknowledges it. */
    void take(String type, Consumer<String> then) {
        poll(
                type,
                page -> agent(
                        CONSUMER + "/ack",
                        "{\"seq\":" + Lines.member(page, "next_cursor") + "}",
                        204,
                        acked -> then.accept(page)));
    }

    String mention() {
        return "{\"content_md\":\"@" + scene.room().handle() + " " + Chat.TEXT + "\"}";
    }

    String mainThread(String below) {
        return "/threads/" + scene.room().threadId() + "/" + below;
    }

    String channel(String below) {
        return "/channels/" + scene.room().channelId() + "/" + below;
    }

    String run(String below) {
        return "/runs/" + scene.runId() + "/" + below;
    }
}
