package dev.beckon.bench;

import dev.beckon.server.support.BadInput;
import java.util.LinkedHashMap;
import java.util.Map;

/** The slowest answer to each kind of bad input, from a server with a heap of 256 MB and no warm-up. */
final class BadInputJob implements Job {
    private static final double LIMIT_MILLIS = 1000;

    @Override
    public void run(Lab lab) {
        Map<String, Double> slowest = new LinkedHashMap<>();
        try (Stage stage = new Stage(lab, "256m")) {
            Stage.Room room = stage.rooms.get(0);
            for (BadInput input : BadInput.all(stage.owner.as(room.personToken()), room.threadId())) {
                for (int round = 0; round < lab.rounds; round++) {
                    long since = System.nanoTime();
                    input.send().run();
                    slowest.merge(input.kind(), (System.nanoTime() - since) / 1e6, Math::max);
                }
            }
        }
        slowest.forEach((kind, millis) -> Lab.report(kind, "%.0f ms at most", millis));
        slowest.forEach((kind, millis) -> Lab.require(millis < LIMIT_MILLIS, kind + " took a second or more"));
    }
}
