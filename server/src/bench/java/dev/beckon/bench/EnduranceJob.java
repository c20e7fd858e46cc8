package dev.beckon.bench;

import java.util.ArrayList;
import java.util.List;

/** Ten minutes of whole turns on the same connections, to show whether rate and heap stay flat. */
final class EnduranceJob implements Job {
    private static final int MINUTES = 10;

    @Override
    public void run(Lab lab) {
        try (Stage stage = new Stage(lab, "1g")) {
            Chat turns = new Chat(stage, Chat.Kind.TURN);
            turns.round(3 * lab.warmUp);
            List<Round> minutes = new ArrayList<>();
            turns.rounds(MINUTES, 60, round -> {
                minutes.add(round);
                Lab.report("Minute " + minutes.size(), "%s  %d MB live", round, stage.server.liveHeapMegabytes());
            });
            Lab.report(
                    "The last three minutes against the first three",
                    "%.2f of the rate",
                    Round.median(minutes.subList(MINUTES - 3, MINUTES)).rate()
                            / Round.median(minutes.subList(0, 3)).rate());
        }
    }
}
