package dev.beckon.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each read route against a floor that makes one SELECT of the same rows, and whether time tells a hidden id from none. */
final class ReadsJob implements Job {

    @Override
    public void run(Lab lab) {
        try (Stage stage = new Stage(lab, "1g")) {
            new Chat(stage, Chat.Kind.PLAIN).round(2);
            new Chat(stage, Chat.Kind.TRIGGERING).round(3);
            stage.sql("analyze");
            List<Read> reads = reads(stage);
            try (Lab.Server floor =
                    Floor.start(lab, stage.url, reads.stream().map(Read::query).toList())) {
                // Many routes share one warm-up, and have short rounds.
                for (int pass = 0; pass < Math.max(1, lab.warmUp / 10); pass++) {
                    IntStream.range(0, reads.size())
                            .forEach(i -> pair(stage, floor, reads, i).forEach(hammer -> hammer.round(1)));
                }
                for (int i = 0; i < reads.size(); i++) {
                    List<Round> rounds = pair(stage, floor, reads, i).stream()
                            .map(hammer -> lab.median(seconds -> hammer.round(1)))
                            .toList();
                    Lab.report(
                            "GET " + reads.get(i).path.replaceAll("[0-9a-f-]{36}", "{id}"),
                            "%s  %.2f of one SELECT",
                            rounds.get(0),
                            rounds.get(0).rate() / rounds.get(1).rate());
                }
            }
            changes(lab, stage);
            hiddenIds(stage);
        }
    }

    private static List<Hammer> pair(Stage stage, Lab.Server floor, List<Read> reads, int i) {
        return List.of(
                Hammer.get(stage.server, reads.get(i).token, "/api/v1" + reads.get(i).path),
                Hammer.get(floor, "none", "/select/" + i));
    }

    private static List<Read> reads(Stage stage) {
        Stage.Room room = stage.rooms.get(0);
        String person = room.personToken();
        String agent = room.agentToken();
        String owner = stage.owner.token();
        JsonNode message = stage.owner
                .get("/threads/{}/messages", room.threadId())
                .query("order", "newest")
                .expect(200)
                .at("/items/0");
        String run = message.get("run_id").asText();
        String principals =
                "select id, kind, handle, display_name, status, owner, billing_mode, tool_class, voice_input from principals ";
        String channels =
                "select id, space_id, kind, name, main_thread_id, operator_mode, operator_agent_id, read_only, archived, version, settings_version from channels ";
        String behavior =
                "select id, space_id, require_mention, thread_require_mention, free_response, auto_thread, allow_mentioned_agents, history_backfill_limit, prompt, skills::text, settings_version from channels ";
        String messages =
                "select id, seq, thread_id, channel_id, author_id, origin, kind, content_md, mention_ids::text, outcome, step, explanation, created_at, run_id, trigger_state, version from messages ";
        String runs =
                "select id, thread_id, channel_id, agent_id, triggered_by, trigger_kind, source_id, state, reply_count, created_at, version from runs ";
        String inChannel = "where id = '" + room.channelId() + "'";
        long recent = stage.count("select seq - 100 from head");
        return List.of(
                new Read(person, "/me", principals + "where id = '" + room.personId() + "'"),
                new Read(owner, "/principals?limit=50", principals + "order by id limit 50"),
                new Read(owner, "/spaces", "select * from spaces order by id"),
                new Read(owner, "/channels", channels + "order by id"),
                new Read(person, "/channels/" + room.channelId(), channels + inChannel),
                new Read(
                        person,
                        "/channels/" + room.channelId() + "/threads?limit=50",
                        "select * from threads where channel_id = '" + room.channelId()
                                + "' order by id desc limit 50"),
                new Read(
                        person,
                        "/threads/" + room.threadId(),
                        "select * from threads where id = '" + room.threadId() + "'"),
                new Read(
                        person,
                        "/threads/" + room.threadId() + "/messages?limit=50",
                        messages + "where thread_id = '" + room.threadId() + "' order by seq limit 50"),
                new Read(
                        person,
                        "/messages/" + message.get("id").asText(),
                        messages + "where id = '" + message.get("id").asText() + "'"),
                new Read(person, "/runs/" + run, runs + "where id = '" + run + "'"),
                new Read(
                        agent,
                        "/runs/" + run + "/context",
                        messages + "where thread_id = '" + room.threadId() + "' order by seq desc limit 22"),
                new Read(
                        owner,
                        "/events?limit=50&after=" + recent,
                        "select * from events where seq > " + recent + " order by seq limit 50"),
                new Read(owner, "/channels/" + room.channelId() + "/behavior", behavior + inChannel),
                new Read(agent, "/agents/me/channels", behavior + "where operator_agent_id = '" + room.agentId() + "'"),
                new Read(agent, "/agents/me/channels/" + room.channelId() + "/config", behavior + inChannel),
                new Read(owner, "/grants", "select * from grants order by id"),
                new Read(
                        owner,
                        "/audit?limit=50",
                        "select id, occurred_at, principal_id, action, resource_kind, resource_id, decision, count, details::text, correlation_id from audit order by id desc limit 50"));
    }

    private static void changes(Lab lab, Stage stage) {
        String channel = stage.rooms.get(1).channelId();
        long[] version = {1};
        Lab.report("PUT /channels/{id}/behavior, one after another", "%s", lab.median(seconds -> {
            Stopwatch watch = new Stopwatch(stage.server, 1);
            while (watch.isRunning()) {
                long since = System.nanoTime();
                stage.owner
                        .put("/channels/{}/behavior", channel)
                        .ifMatch(version[0]++)
                        .json(
                                "require_mention",
                                true,
                                "thread_require_mention",
                                false,
                                "free_response",
                                false,
                                "auto_thread",
                                true,
                                "allow_mentioned_agents",
                                false,
                                "history_backfill_limit",
                                20,
                                "prompt",
                                Chat.TEXT + version[0],
                                "skills",
                                List.of())
                        .expect(200);
                watch.done(since);
            }
            return watch.stop();
        }));
    }

    private static void hiddenIds(Stage stage) {
        Stage.Room other = stage.rooms.get(1);
        Map.of("/channels/%s/behavior", other.channelId(), "/threads/%s", other.threadId())
                .forEach((path, id) -> {
                    double[] p50 = Stream.of(id, UUID.randomUUID().toString())
                            .mapToDouble(each -> new Hammer(
                                            stage.server,
                                            stage.rooms.get(0).personToken(),
                                            "GET",
                                            "/api/v1" + path.formatted(each),
                                            null,
                                            404,
                                            1)
                                    .round(2)
                                    .p50())
                            .toArray();
                    Lab.report(
                            "404 for " + path.formatted("{id}"),
                            "p50 %.3f ms unreadable, %.3f ms unknown",
                            p50[0],
                            p50[1]);
                });
    }

    private record Read(String token, String path, String query) {}
}
