package dev.beckon.bench;

import static dev.beckon.server.support.Request.object;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import java.util.List;
import java.util.stream.IntStream;

/** A room with something of everything in it: commands, a consumer with 50 messages to read, and a running run. */
record Scene(Stage.Room room, String commandId, long beforeTalk, String messageId, String runId, String runThreadId) {
    static final int TALK = 50;

    /** One in each room. Their events are the newest, and so in the server's memory. */
    static List<Scene> everywhere(Stage stage) {
        List<String> commands = stage.rooms.stream()
                .map(room -> register(stage.owner.as(room.agentToken())))
                .toList();
        return IntStream.range(0, Stage.ROOMS)
                .mapToObj(i -> in(stage, stage.rooms.get(i), commands.get(i)))
                .toList();
    }

    private static String register(Client agent) {
        var ticket = object("name", "ticket", "description", "The ticket", "type", "string", "autocomplete", true);
        return agent.put("/agents/me/commands")
                .json(
                        "items",
                        IntStream.range(0, 10)
                                .mapToObj(i -> object(
                                        "name", "job-" + i, "description", "Does a job", "options", List.of(ticket)))
                                .toList())
                .expect(200)
                .at("/items/0/id")
                .asText();
    }

    private static Scene in(Stage stage, Stage.Room room, String commandId) {
        Client person = stage.owner.as(room.personToken());
        Client agent = stage.owner.as(room.agentToken());
        person.post("/threads/{}/messages", room.threadId())
                .json("content_md", "@" + room.handle() + " cannot hear this", "kind", "voice")
                .expect(201);
        long beforeTalk = stage.count("select seq from head");
        agent.post("/agents/me/consumers/reader/reset").expect(204);
        agent.post("/agents/me/consumers/reader/ack").json("seq", beforeTalk).expect(204);
        for (int i = 0; i < TALK; i++) {
            person.post("/threads/{}/messages", room.threadId())
                    .json("content_md", Chat.TEXT)
                    .expect(201);
        }
        JsonNode message = person.post("/threads/{}/messages", room.threadId())
                .json("content_md", "@" + room.handle() + " " + Chat.TEXT)
                .expect(201);
        String runId = message.get("run_id").asText();
        JsonNode token = agent.post("/runs/{}/invocation-token", runId).expect(200);
        agent.post("/runs/{}/start", runId)
                .json("invocation_token", token.get("invocation_token"))
                .expect(200);
        return new Scene(
                room,
                commandId,
                beforeTalk,
                message.get("id").asText(),
                runId,
                message.at("/dispatch/thread_id").asText());
    }
}
