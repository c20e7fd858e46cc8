package dev.beckon.bench;

/** Ten minutes of load, to show whether rate and heap stay flat. */
final class EnduranceJob implements Job {
    private static final int MINUTES = 10;

    @Override
    public void run(Lab lab) {
        try (Stage stage = new Stage(lab, "1g")) {
            for (int minute = 1; minute <= MINUTES; minute++) {
                Round plain = new Chat(stage, Chat.Kind.PLAIN).round(30);
                Round turns = new Chat(stage, Chat.Kind.TURN).round(30);
                Lab.report(
                        "Minute " + minute,
                        "%,6.0f plain/s  %,6.0f turns/s  %d MB live heap",
                        plain.rate(),
                        turns.rate(),
                        stage.server.liveHeapMegabytes());
            }
        }
    }
}
