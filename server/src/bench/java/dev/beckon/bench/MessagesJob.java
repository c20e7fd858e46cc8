package dev.beckon.bench;

import java.util.List;

/** The main job against the floor: plain and triggering messages, whole turns, and their variations. */
final class MessagesJob implements Job {

    /** Every path that the jobs use, until the JIT compiler has settled. */
    static void warmUp(Lab lab, Stage stage) {
        for (Chat.Kind kind : List.of(Chat.Kind.TURN, Chat.Kind.PLAIN, Chat.Kind.TRIGGERING, Chat.Kind.PLAIN)) {
            new Chat(stage, kind).round(Math.max(1, lab.warmUp / 2));
        }
    }

    @Override
    public void run(Lab lab) {
        Round floor = Floor.inserts(lab, lab.newDatabase());
        Lab.report("Floor: one INSERT behind Javalin", "%s", floor);
        try (Stage stage = new Stage(lab, "1g")) {
            // Twice, since a new PostgreSQL stalls for each file of its log that it makes, until it has enough to
            // reuse.
            warmUp(lab, stage);
            warmUp(lab, stage);
            List<Round> rounds = lab.inTurn(
                    List.of(
                            new Chat(stage, Chat.Kind.PLAIN),
                            new Chat(stage, Chat.Kind.TRIGGERING),
                            new Chat(stage, Chat.Kind.TURN),
                            new Chat(stage, Chat.Kind.TRIGGERING).senders(1)),
                    chat -> chat.round(lab.seconds));
            Round plain = rounds.get(0);
            Lab.report("Plain messages", "%s  %.2f of the floor", plain, plain.rate() / floor.rate());
            Round triggering = rounds.get(1);
            Lab.report("Triggering messages", "%s  %.2f of the floor", triggering, triggering.rate() / floor.rate());
            Lab.report("Whole turns", "%s", rounds.get(2));
            Lab.report("One sender, to the invocation", "%s", rounds.get(3));

            stage.rooms.forEach(
                    room -> stage.grant(room.personId(), stage.rooms.get(0).channelId()));
            List<Round> crowded = lab.inTurn(
                    List.of(new Chat(stage, Chat.Kind.PLAIN).inOneChannel(), new Chat(stage, Chat.Kind.PLAIN)),
                    chat -> chat.round(lab.seconds));
            Lab.report(
                    "Plain, all in one channel",
                    "%s  %.2f of 32 channels",
                    crowded.get(0),
                    crowded.get(0).rate() / crowded.get(1).rate());
            Lab.report(
                    "Plain, open loop at half the rate",
                    "%s",
                    lab.median(new Chat(stage, Chat.Kind.PLAIN).paced(plain.rate() / 2)::round));
            Lab.report(
                    "Triggering, open loop at half the rate",
                    "%s",
                    lab.median(new Chat(stage, Chat.Kind.TRIGGERING).paced(triggering.rate() / 2)::round));
        }
    }
}
