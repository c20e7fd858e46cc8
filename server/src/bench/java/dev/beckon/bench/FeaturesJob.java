package dev.beckon.bench;

import dev.beckon.testkit.CaseExport;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The features beside messages and reads, each done by all rooms at once. Agents use long polls here. */
final class FeaturesJob implements Job {
    private static final String SAY = "{\"content_md\":\"" + Chat.TEXT + "\"}";
    private static final String BEHAVIOR = """
            {"require_mention":true,"thread_require_mention":false,"free_response":false,"auto_thread":true,\
            "allow_mentioned_agents":false,"history_backfill_limit":20,"skills":[],"prompt":"%s"}""";

    @Override
    public void run(Lab lab) {
        try (Stage stage = new Stage(lab, "1g")) {
            MessagesJob.warmUp(lab, stage);

            List<Scene> scenes = Scene.everywhere(stage);
            String request = CaseExport.lines()
                    .skip(1000)
                    .findFirst()
                    .map(Lab::json)
                    .orElseThrow()
                    .get("request")
                    .toString();
            Map<String, Function<Actor, Repeating.Task>> features = new LinkedHashMap<>();
            features.put("POST /decisions", it -> done -> it.person("/decisions", request, 200, answer -> done.run()));
            features.put(
                    "Explain a mention",
                    it -> done -> it.person(it.mainThread("explain"), it.mention(), 200, answer -> done.run()));
            features.put("Heartbeat", it -> done -> it.agent(it.run("heartbeat"), "{}", 200, answer -> done.run()));
            features.put(
                    "Draft",
                    it -> done -> it.agent(
                            Call.to(it.scene().room().agentToken(), "PUT", it.run("draft"), SAY),
                            200,
                            answer -> done.run()));
            features.put("Follow-up: post, poll, ack, absorb", it -> done -> followUp(it, done));
            features.put("Autocomplete: ask, poll, answer", it -> done -> autocomplete(it, done));
            features.put(
                    "Turn by poll, with its context",
                    it -> done -> it.person(it.mainThread("messages"), it.mention(), 201, posted -> work(it, done)));
            features.put(
                    "Turn of a typed command, with its context",
                    it -> done -> it.person(
                            it.channel("command-lines"),
                            "{\"text\":\"/job-0 42\",\"thread_id\":\""
                                    + it.scene().room().threadId() + "\"}",
                            202,
                            typed -> work(it, done)));
            features.forEach((name, task) -> measure(lab, stage, scenes, name, Stage.ROOMS, task));

            measure(
                    lab,
                    stage,
                    scenes,
                    "Post and redact, one person",
                    1,
                    it -> done -> it.person(
                            it.mainThread("messages"),
                            SAY,
                            201,
                            posted -> it.person(
                                    "/messages/" + Lines.member(posted, "id") + "/redact",
                                    "{}",
                                    200,
                                    answer -> done.run())));
            long[] version = {1};
            measure(
                    lab,
                    stage,
                    scenes,
                    "Change behaviour, one owner",
                    1,
                    it -> done -> it.personLine()
                            .send(
                                    Call.to(
                                                    stage.owner.token(),
                                                    "PUT",
                                                    it.channel("behavior"),
                                                    BEHAVIOR.formatted(Chat.TEXT + version[0]))
                                            .ifMatch(version[0]++),
                                    200,
                                    answer -> done.run()));
        }
    }

    private static void measure(
            Lab lab, Stage stage, List<Scene> scenes, String name, int actors, Function<Actor, Repeating.Task> task) {
        for (Scene scene : scenes) {
            stage.owner
                    .as(scene.room().agentToken())
                    .post("/agents/me/consumers/reader/ack")
                    .json("seq", stage.count("select seq from head"))
                    .expect(204);
        }
        BiFunction<Lines, Integer, Repeating.Task> taskOf = (lines, i) -> task.apply(
                new Actor(scenes.get(i), lines.new Http(stage.server.port()), lines.new Http(stage.server.port())));
        Repeating.round(stage.server, actors, Math.max(1, lab.warmUp / 2), taskOf);
        Lab.report(name, "%s", lab.median(seconds -> Repeating.round(stage.server, actors, 2, taskOf)));
    }

    private static void followUp(Actor it, Runnable done) {
        it.person(
                "/threads/" + it.scene().runThreadId() + "/messages",
                SAY,
                201,
                posted -> it.take(
                        "agent.followup",
                        event -> it.agent(
                                it.run("followups/" + Lines.member(event, "message_id") + "/absorb"),
                                "{}",
                                200,
                                absorbed -> done.run())));
    }

    private static void autocomplete(Actor it, Runnable done) {
        int[] open = {2};
        Runnable one = () -> {
            if (--open[0] == 0) {
                done.run();
            }
        };
        it.person(
                it.channel("commands/" + it.scene().commandId() + "/autocomplete"),
                "{\"option\":\"ticket\",\"value\":\"4\"}",
                200,
                choices -> {
                    Lab.require(choices.contains("Printer"), "No choices came");
                    one.run();
                });
        it.poll(
                "command.autocomplete_requested",
                asked -> it.agent(
                        "/command-autocompletions/" + Lines.member(asked, "request_id") + "/answer",
                        "{\"choices\":[{\"name\":\"Printer\",\"value\":\"42\"}]}",
                        204,
                        answered -> one.run()));
    }

    /** Poll, ack, start, context, finish. */
    private static void work(Actor it, Runnable done) {
        it.take("agent.invocation", event -> {
            String run = "/runs/" + Lines.member(event, "run_id");
            it.agent(
                    run + "/start",
                    "{\"invocation_token\":\"" + Lines.member(event, "invocation_token") + "\"}",
                    200,
                    started -> it.agent(
                            Call.get(it.scene().room().agentToken(), run + "/context"),
                            200,
                            context -> it.agent(
                                    run + "/finish", "{\"state\":\"completed\"}", 200, finished -> done.run())));
        });
    }
}
