package dev.beckon.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each read route against a floor that makes one SELECT of the same rows, and whether time tells a hidden id from none. */
final class ReadsJob implements Job {
    private static final double HIDDEN_WITHIN_MILLIS = 20;

    @Override
    public void run(Lab lab) {
        try (Stage stage = new Stage(lab, "1g")) {
            new Chat(stage, Chat.Kind.PLAIN).round(2);
            new Chat(stage, Chat.Kind.TURN).round(8);
            List<Scene> scenes = Scene.everywhere(stage);
            stage.sql("vacuum analyze");
            List<Read> reads = Read.all();
            try (Lab.Server floor =
                    Floor.start(lab, stage.url, reads.stream().map(Read::query).toList())) {
                List<List<Hammer>> pairs = IntStream.range(0, reads.size())
                        .mapToObj(i -> List.of(
                                reads.get(i).hammer(stage, scenes),
                                Floor.selects(
                                        floor,
                                        i,
                                        scenes.stream().map(reads.get(i).key()).toList())))
                        .toList();
                pairs.forEach(ReadsJob::requireSameRows);
                // Many routes share one warm-up, and have short rounds.
                for (int pass = 0; pass < Math.max(1, lab.warmUp / 10); pass++) {
                    pairs.forEach(pair -> pair.forEach(hammer -> hammer.round(1)));
                }
                for (int i = 0; i < reads.size(); i++) {
                    List<Round> rounds = lab.inTurn(pairs.get(i), hammer -> hammer.round(1));
                    Lab.report(
                            reads.get(i).title(),
                            "%s  %.2f of one SELECT",
                            rounds.get(0),
                            rounds.get(0).rate() / rounds.get(1).rate());
                }
            }
            hiddenIds(lab, stage, scenes);
        }
    }

    private static void requireSameRows(List<Hammer> pair) {
        List<Integer> rows = pair.stream().map(hammer -> rows(hammer.once())).toList();
        Lab.require(
                rows.get(0).equals(rows.get(1)),
                pair.get(0).calls().get(0).path() + " and its floor give " + rows + " rows");
    }

    private static int rows(JsonNode answer) {
        if (answer.has("channel_context")) {
            return answer.findValues("message").size();
        }
        return Stream.of(answer, answer.path("items"), answer.path("events"), answer.path("keys"))
                .filter(JsonNode::isArray)
                .mapToInt(JsonNode::size)
                .findFirst()
                .orElse(1);
    }

    /** The first room's person asks for what is in the other rooms, and for as many ids that nothing has. */
    private static void hiddenIds(Lab lab, Stage stage, List<Scene> scenes) {
        String token = scenes.get(0).room().personToken();
        List<Scene> others = scenes.subList(1, scenes.size());
        for (Read read : Read.all()) {
            if (read.path().matches("/(channels|threads|messages|runs)/\\{id}(/behavior|/messages)?")) {
                Function<Function<Scene, Object>, Hammer> asking = id -> new Hammer(
                        stage.server,
                        others.stream()
                                .map(scene -> Call.get(
                                        token,
                                        read.path()
                                                .replace("{id}", id.apply(scene).toString())))
                                .toList(),
                        404,
                        1);
                List<Round> rounds = lab.inTurn(
                        List.of(asking.apply(read.key()), asking.apply(scene -> UUID.randomUUID())),
                        hammer -> hammer.round(1));
                Lab.report(
                        "404 for " + read.path(),
                        "p50 %.3f ms unreadable, %.3f ms unknown",
                        rounds.get(0).p50(),
                        rounds.get(1).p50());
                Lab.require(
                        Math.abs(rounds.get(0).p50() - rounds.get(1).p50()) < HIDDEN_WITHIN_MILLIS,
                        "Time tells them apart");
            }
        }
    }
}
