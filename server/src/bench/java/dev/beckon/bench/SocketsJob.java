package dev.beckon.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;

/** Many sockets in a 512 MB heap: idle ones beside the usual load, and one message to many readers. */
final class SocketsJob implements Job {
    private static final int IDLE = 10_000;
    private static final int READERS = 1_000;
    private static final int AT_ONCE = 50;

    private final int[] had = new int[READERS + 1];
    private int posted;
    private int received;

    @Override
    public void run(Lab lab) {
        try (Stage stage = new Stage(lab, "512m")) {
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
            plain.round(2 * lab.warmUp);
            Round before = lab.median(plain::round);
            Round beside;
            try (Lines idle = new Lines()) {
                connect(stage, idle);
                Chat loaded = new Chat(stage, Chat.Kind.PLAIN).beside(idle);
                loaded.round(lab.warmUp);
                beside = lab.median(loaded::round);
                Lab.report("Live heap with 10,000 sockets, of 512 MB", "%d MB", stage.server.liveHeapMegabytes());
                Lab.require(received == 0, "An idle socket got an event");
                Call post = Call.post(
                        stage.owner.token(),
                        "/threads/" + news.get("main_thread_id").asText() + "/messages",
                        "{\"content_md\":\"" + Chat.TEXT + "\"}");
                Lab.report(
                        "One message, until 1,000 readers have it",
                        "%s",
                        lab.median(seconds -> fanOut(stage, idle, post, seconds)));
            }
            plain.round(lab.seconds);
            double alone = Math.max(before.rate(), lab.median(plain::round).rate());
            Lab.report(
                    "Plain, beside 10,000 idle sockets",
                    "%s  %.2f of the better rate before and after",
                    beside,
                    beside.rate() / alone);
        }
    }

    private void connect(Stage stage, Lines lines) {
        for (int first = 1; first <= IDLE; first += AT_ONCE) {
            List<Lines.Socket> some = IntStream.range(first, first + AT_ONCE)
                    .mapToObj(i -> lines.new Socket(stage.server.port(), "robin" + i, "", frame -> {
                        Lab.require(i <= READERS && ++had[i] == posted, "A reader got an event too many");
                        received++;
                    }))
                    .toList();
            lines.runUntil(() -> some.stream().allMatch(socket -> socket.ready));
        }
    }

    private Round fanOut(Stage stage, Lines lines, Call post, int seconds) {
        Lines.Http sender = lines.new Http(stage.server.port());
        Stopwatch watch = new Stopwatch(stage.server, seconds);
        while (watch.isRunning()) {
            // The sender's own answer counts too.
            received = -1;
            posted++;
            long since = System.nanoTime();
            sender.send(post, 201, answer -> received++);
            lines.runUntil(() -> received == READERS);
            watch.done(since);
        }
        return watch.stop();
    }
}
