package dev.beckon.bench;

import static dev.beckon.server.support.Request.object;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.server.support.Client;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.stream.IntStream;

/** List, invoke and a typed line: with 10 commands, and with 100 agents that have the same 100 names in one channel. */
final class CommandsJob implements Job {
    private static final int MANY = 100;
    private static final String BY_ID = "{\"options\":[{\"name\":\"ticket\",\"value\":\"42\"}]}";
    private static final String TYPED = "{\"text\":\"/job-0 42 priority:high\"}";

    private final long[] accepted = {0};

    @Override
    public void run(Lab lab) throws Exception {
        try (Stage stage = new Stage(lab, "1g")) {
            Stage.Room room = stage.rooms.get(0);
            Client operator = stage.owner.as(room.agentToken());
            measure(lab, stage, "10 commands", register(operator, 10), 10);

            ObjectNode behavior = (ObjectNode)
                    stage.owner.get("/channels/{}/behavior", room.channelId()).expect(200);
            stage.owner
                    .put("/channels/{}/behavior", room.channelId())
                    .ifMatch(behavior.remove("settings_version"))
                    .body(behavior.put("allow_mentioned_agents", true))
                    .expect(200);
            for (int i = 1; i < MANY; i++) {
                register(guest(stage, room, "guest" + i), MANY);
            }
            measure(lab, stage, "10,000 commands", register(operator, MANY), MANY * MANY);

            long stored = stage.count("select count(*) from events where type = 'command.invoked'");
            Lab.require(stored == accepted[0], accepted[0] + " commands were accepted, but " + stored + " stored");
        }
    }

    private void measure(Lab lab, Stage stage, String size, String commandId, int offered) {
        Stage.Room room = stage.rooms.get(0);
        String channel = "/channels/" + room.channelId();
        int listed =
                stage.owner.get(channel + "/commands").expect(200).get("items").size();
        Lab.require(listed == offered, "The channel offers " + listed + " commands, not " + offered);
        Hammer byId = Hammer.of(
                stage.server,
                202,
                List.of(Call.post(room.personToken(), channel + "/commands/" + commandId + "/invoke", BY_ID)));
        Hammer typed =
                Hammer.of(stage.server, 202, List.of(Call.post(room.personToken(), channel + "/command-lines", TYPED)));
        // The second size finds the JVM warm.
        int warmUp = offered < MANY ? Math.max(1, lab.warmUp / 3) : 1;
        byId.round(warmUp, accepted);
        typed.round(warmUp, accepted);
        list(stage, channel, warmUp);

        Lab.report("invoke, " + size, "%s", lab.median(seconds -> byId.round(seconds, accepted)));
        Lab.report("typed line, " + size, "%s", lab.median(seconds -> typed.round(seconds, accepted)));
        Lab.report("list on one connection, " + size, "%s", lab.median(seconds -> list(stage, channel, seconds)));
    }

    /** The long list has megabytes, more than a {@link Hammer} reads. */
    private static Round list(Stage stage, String channel, int seconds) {
        HttpClient http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        HttpRequest request = HttpRequest.newBuilder(stage.owner.root().resolve("/api/v1" + channel + "/commands"))
                .header("Authorization", "Bearer " + stage.rooms.get(0).personToken())
                .build();
        Stopwatch watch = new Stopwatch(stage.server, seconds);
        do {
            long since = System.nanoTime();
            Lab.require(
                    http.sendAsync(request, BodyHandlers.discarding()).join().statusCode() == 200, "The list failed");
            watch.done(since);
        } while (watch.isRunning());
        return watch.stop();
    }

    private static Client guest(Stage stage, Stage.Room room, String handle) {
        JsonNode agent = stage.owner
                .post("/agents")
                .json("handle", handle, "display_name", "Guest")
                .expect(201);
        stage.owner
                .post("/grants")
                .json(
                        "subject_id",
                        agent.get("id"),
                        "target_kind",
                        "channel",
                        "target_id",
                        room.channelId(),
                        "level",
                        "write")
                .expect(201);
        return stage.owner.as(stage.owner
                .post("/principals/{}/tokens", agent)
                .expect(201)
                .get("token")
                .asText());
    }

    /** Control commands, since one thread takes only one run. Gives the id of {@code job-0}. */
    private static String register(Client agent, int count) {
        List<ObjectNode> options = List.of(
                object("name", "ticket", "description", "The ticket", "type", "string", "required", true),
                object(
                        "name",
                        "priority",
                        "description",
                        "How urgent",
                        "type",
                        "choice",
                        "choices",
                        List.of(object("name", "High", "value", "p1"))));
        List<ObjectNode> commands = IntStream.range(0, count)
                .mapToObj(i ->
                        object("name", "job-" + i, "description", "Does a job", "control", true, "options", options))
                .toList();
        return agent.put("/agents/me/commands")
                .json("items", commands)
                .expect(200)
                .at("/items/0/id")
                .asText();
    }
}
