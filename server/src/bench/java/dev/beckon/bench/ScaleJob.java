package dev.beckon.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The same jobs in turn on two equally warm servers, one with a tenth of the other's data, and a start on all of it. */
final class ScaleJob implements Job {
    @Override
    public void run(Lab lab) {
        try (Stage small = new Stage(lab, "1g");
                Stage large = new Stage(lab, "1g")) {
            List<Stage> stages = List.of(small, large);
            stages.forEach(stage -> MessagesJob.warmUp(lab, stage));
            Filling.to(small, 1_000, 10_000, 100_000);
            Filling.to(large, 10_000, 100_000, 1_000_000);
            Map<Stage, List<Scene>> scenes = Map.of(small, Scene.everywhere(small), large, Scene.everywhere(large));
            List<Read> reads = Read.all();
            for (int pass = 0; pass < Math.max(1, lab.warmUp / 10); pass++) {
                reads.forEach(read -> stages.forEach(
                        stage -> read.hammer(stage, scenes.get(stage)).round(1)));
            }
            for (Read read : reads) {
                report(
                        read.title(),
                        lab.inTurn(
                                stages,
                                stage -> read.hammer(stage, scenes.get(stage)).round(1)));
            }
            for (Chat.Kind kind : Chat.Kind.values()) {
                compare(lab, stages, kind.title, stage -> new Chat(stage, kind));
            }
            compare(
                    lab,
                    stages,
                    "One sender, to the invocation",
                    stage -> new Chat(stage, Chat.Kind.TRIGGERING).senders(1));
            small.server.close();
            starts(lab, large);
        }
    }

    private static void compare(Lab lab, List<Stage> stages, String name, Function<Stage, Chat> chat) {

        stages.forEach(stage -> timed(lab, stage, chat));
        report(name, lab.inTurn(stages, stage -> timed(lab, stage, chat)));
    }

    /** What a round writes is deleted, since it would soon outnumber the tenth. */
    private static Round timed(Lab lab, Stage stage, Function<Stage, Chat> chat) {
        long before = stage.count("select seq from head");
        Round round = chat.apply(stage).round(Math.max(1, lab.seconds / 2));
        Filling.forgetAfter(stage, before);
        return round;
    }

    private static void report(String name, List<Round> rounds) {
        Round tenth = rounds.get(0);
        Round all = rounds.get(1);
        Lab.report(
                name,
                "%s  against a tenth: rate %.2f, p50 %.2f, p99 %.2f",
                all,
                all.rate() / tenth.rate(),
                all.p50() / tenth.p50(),
                all.p99() / tenth.p99());
    }

    private static void starts(Lab lab, Stage stage) {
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
        String kilobytes = Lab.output(
                "ps", "-o", "rss=", "-p", Long.toString(stage.server.process().pid()));
        Lab.report("Resident memory of the idle JVM, no options", "%d MB", Long.parseLong(kilobytes.strip()) / 1024);
    }
}
