package dev.beckon.bench;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Messages that the code was not tuned to, a slow disk, and two nodes. */
final class VariationsJob implements Job {
    private static final String MARKDOWN =
            "## Steps\\n\\n1. Open **settings** and [the page](https://example.com/a).\\n2. Ask @alex1 about `@lotse`.\\n\\n> @lotse0 said so\\n\\n```\\nretry 3\\n```\\n";

    @Override
    public void run(Lab lab) {
        try (Stage stage = new Stage(lab, "1g")) {
            MessagesJob.warmUp(lab, stage);
            Round usual = lab.median(new Chat(stage, Chat.Kind.PLAIN)::round);
            Lab.report("Plain, 200 bytes", "%s", usual);
            Map<String, String> texts = new LinkedHashMap<>();
            texts.put("Plain, 2 kB", noise(2_000));
            texts.put("Plain, 20 kB", noise(20_000));
            texts.put("Plain, 2 kB of Markdown with mentions", MARKDOWN.repeat(14));
            texts.put(
                    "Plain, 30 mentions of people",
                    IntStream.range(0, 30).mapToObj(i -> "@alex" + i).collect(Collectors.joining(" ")));
            texts.forEach((name, text) -> compare(lab, name, new Chat(stage, Chat.Kind.PLAIN).text(text), usual));

            busyDirectory(lab, stage, usual);

            try (Lab.Server second = stage.node("1g")) {
                Chat crossing = new Chat(stage, Chat.Kind.PLAIN).across(second);
                // With both cores this busy, the new JVM's compiler takes that long to settle.
                crossing.round(4 * lab.warmUp);
                compare(lab, "Plain, two nodes on the same two cores", crossing, usual);
                Chat triggering = new Chat(stage, Chat.Kind.TRIGGERING).across(second);
                triggering.round(2 * lab.warmUp);
                Lab.report("Triggering, two nodes on the same two cores", "%s", lab.median(triggering::round));
            }
            slowDisk(lab, stage, usual);
        }
    }

    /** Each change of the directory empties the node's cache. */
    private static void busyDirectory(Lab lab, Stage stage, Round usual) {
        Stage.Room room = stage.rooms.get(0);
        ScheduledExecutorService owner = Executors.newSingleThreadScheduledExecutor();
        Future<?> changes =
                owner.scheduleAtFixedRate(() -> stage.grant(room.personId(), room.channelId()), 0, 1, TimeUnit.SECONDS);
        compare(lab, "Plain, with a new grant each second", new Chat(stage, Chat.Kind.PLAIN), usual);
        Lab.require(!changes.isDone(), "A grant failed");
        owner.shutdown();
    }

    /** PostgreSQL sleeps for commit_delay before each flush of its log. */
    private static void slowDisk(Lab lab, Stage stage, Round usual) {
        stage.sql(
                "alter system set commit_delay = 2000; alter system set commit_siblings = 0; select pg_reload_conf()");
        try {
            compare(lab, "Plain, 2 ms added to each commit", new Chat(stage, Chat.Kind.PLAIN), usual);
            Lab.report(
                    "Triggering, 2 ms added to each commit",
                    "%s",
                    lab.median(new Chat(stage, Chat.Kind.TRIGGERING)::round));
            Lab.report("Whole turns, the same", "%s", lab.median(new Chat(stage, Chat.Kind.TURN)::round));
            Lab.report(
                    "One sender, the same", "%s", lab.median(new Chat(stage, Chat.Kind.TRIGGERING).senders(1)::round));
        } finally {
            stage.sql("alter system reset commit_delay; alter system reset commit_siblings; select pg_reload_conf()");
        }
    }

    private static void compare(Lab lab, String name, Chat chat, Round usual) {
        Round round = lab.median(chat::round);
        Lab.report(name, "%s  %.2f of the first", round, round.rate() / usual.rate());
    }

    /** Words that compress no better than prose. */
    private static String noise(int length) {
        return new Random(1)
                .ints(length, 'a' - 5, 'z' + 1)
                .map(c -> c < 'a' ? ' ' : c)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }
}
