package dev.beckon.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Many sockets in a 512 MB heap: idle ones beside the usual load, and one message to many readers. */
final class SocketsJob implements Job {
    private static final int IDLE = 10_000;
    private static final int READERS = 1_000;
    private static final int AT_ONCE = 50;

    private int received;

    @Override
    public void run(Lab lab) throws IOException {
        try (Stage stage = new Stage(lab, "512m");
                Lines lines = new Lines()) {
            String quiet = stage.owner
                    .post("/spaces/{}/channels", stage.space)
                    .json("name", "Quiet")
                    .expect(201)
                    .get("id")
                    .asText();
            JsonNode news = stage.owner
                    .post("/spaces/{}/channels", stage.space)
                    .json("name", "News")
                    .expect(201);
            Filling.people(stage, IDLE);
            stage.sql("""
                    insert into grants select gen_random_uuid(), id, 'channel',
                        case when substr(handle, 6)::int <= %d then '%s'::uuid else '%s'::uuid end, 'read', false, null, now(), null
                    from principals where handle like 'robin%%';
                    update head set directory_version = directory_version + 1;
                    analyze""".formatted(READERS, news.get("id").asText(), quiet));
            Chat plain = new Chat(stage, Chat.Kind.PLAIN);
            plain.round(lab.warmUp);
            Round alone = lab.median(plain::round);

            for (int first = 1; first <= IDLE; first += AT_ONCE) {
                List<Lines.Socket> some = IntStream.range(first, first + AT_ONCE)
                        .mapToObj(i -> lines.new Socket(stage.server.port(), "robin" + i, "", frame -> received++))
                        .toList();
                lines.runUntil(() -> some.stream().allMatch(socket -> socket.ready));
            }
            plain.beside(lines).round(lab.seconds);
            Round beside = lab.median(plain::round);
            Lab.report(
                    "Plain, beside 10,000 idle sockets",
                    "%s  %.2f of the rate without",
                    beside,
                    beside.rate() / alone.rate());
            Lab.report("Live heap with them, of 512 MB", "%d MB", stage.server.liveHeapMegabytes());
            Lab.require(received == 0, "An idle socket got an event");

            Lines.Http sender = lines.new Http(stage.server.port(), stage.owner.token());
            Lab.report("One message, until 1,000 readers have it", "%s", lab.median(seconds -> {
                Stopwatch watch = new Stopwatch(stage.server, seconds);
                while (watch.isRunning()) {
                    received = -1;
                    long since = System.nanoTime();
                    sender.send(
                            "POST",
                            "/api/v1/threads/" + news.get("main_thread_id").asText() + "/messages",
                            "{\"content_md\":\"" + Chat.TEXT + "\"}",
                            201,
                            answer -> received++);
                    lines.runUntil(() -> received == READERS);
                    watch.done(since);
                }
                return watch.stop();
            }));
        }
    }
}
