package dev.beckon.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** The same jobs on a tenth of the data and on all of it, and a start on all of it. */
final class ScaleJob implements Job {

    @Override
    public void run(Lab lab) throws IOException {
        try (Stage stage = new Stage(lab, "1g")) {
            MessagesJob.warmUp(lab, stage);
            // What the warm-up wrote would outnumber the tenth.
            stage.sql(
                    "delete from messages where seq > 10000; delete from events where seq > 10000; truncate runs; delete from threads where kind = 'thread'");
            Filling.add(stage, 1_000, 10_000, 100_000);
            Map<String, Round> tenth = figures(lab, stage);
            Filling.add(stage, 9_000, 90_000, 900_000);
            figures(lab, stage)
                    .forEach((name, round) -> Lab.report(
                            name + ", ten times the data",
                            "%s  %.2f of the rate on a tenth",
                            round,
                            round.rate() / tenth.get(name).rate()));
            starts(lab, stage);
        }
    }

    private static Map<String, Round> figures(Lab lab, Stage stage) {
        Stage.Room room = stage.rooms.get(0);
        Map<String, Round> figures = new LinkedHashMap<>();
        Map<String, String> reads = new TreeMap<>(Map.of(
                "List messages",
                "/threads/" + room.threadId() + "/messages?order=newest&limit=20",
                "List channels",
                "/channels"));
        reads.forEach((name, path) -> {
            Hammer hammer = Hammer.get(stage.server, room.personToken(), "/api/v1" + path);
            hammer.round(lab.seconds);
            figures.put(name, lab.median(seconds -> hammer.round(2)));
        });
        figures.put("Plain", lab.median(new Chat(stage, Chat.Kind.PLAIN)::round));
        figures.put("Triggering", lab.median(new Chat(stage, Chat.Kind.TRIGGERING)::round));
        figures.put("Whole turns", lab.median(new Chat(stage, Chat.Kind.TURN)::round));
        return figures;
    }

    private static void starts(Lab lab, Stage stage) throws IOException {
        double[] seconds = new double[lab.rounds];
        for (int i = 0; i < seconds.length; i++) {
            stage.server.close();
            long began = System.nanoTime();
            stage.server = stage.node(null);
            seconds[i] = (System.nanoTime() - began) / 1e9;
        }
        Arrays.sort(seconds);
        Lab.report("Start on that data, until it serves", "%.2f s", seconds[seconds.length / 2]);
        Lab.pause(lab.seconds);
        Lab.report(
                "Resident memory of the idle JVM, no options",
                "%d MB",
                Long.parseLong(Lab.output(
                                        "ps",
                                        "-o",
                                        "rss=",
                                        "-p",
                                        Long.toString(stage.server.process().pid()))
                                .strip())
                        / 1024);
    }
}
