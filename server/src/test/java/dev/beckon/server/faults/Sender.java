package dev.beckon.server.faults;

import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;

/**
 * A person who posts until each message is acknowledged. Of ten messages one opens a thread with a run, and one goes
 * to the agent in the newest such thread, where other senders write too.
 */
final class Sender implements Callable<Void> {
    private final int number;
    private final Insistent client;
    private final Room room;
    private final Semaphore allowance;
    private final Ledger ledger;
    private final Random random;

    Sender(int number, Insistent client, Room room, Semaphore allowance, Ledger ledger, long seed) {
        this.number = number;
        this.client = client;
        this.room = room;
        this.allowance = allowance;
        this.ledger = ledger;
        random = new Random(seed);
    }

    @Override
    public Void call() throws InterruptedException {
        for (int n = 0; ; n++) {
            allowance.acquire();
            String key = "s" + number + "-" + n;
            int kind = random.nextInt(10);
            UUID thread = kind == 0 ? room.newestThread().get() : room.mainThread();
            String text = (kind <= 1 ? "@" + room.agent() + " " : "") + key;
            Insistent.Answer answer = post(thread, key, text);
            if (answer.replay() && !answer.inDoubt()) {
                ledger.wrong.add("false answer: " + key + " was stored by a try that was said to have stored nothing");
            }
            if (answer.replay()) {
                ledger.count("messages that a repeat found stored");
            }
            if (kind == 1 && answer.succeeded()) {
                room.newestThread().set(Ledger.id(answer.body().get("dispatch"), "thread_id"));
            }
            if (random.nextInt(50) == 0) {
                client.changeNode();
                post(thread, key, text);
            }
            ledger.count(Trial.SENT);
        }
    }

    private Insistent.Answer post(UUID thread, String key, String text) throws InterruptedException {
        String path = "/threads/" + thread + "/messages";
        Insistent.Answer answer = number / 8 == 0
                ? client.post(path, Map.of("content_md", text, "client_msg_id", key))
                : client.post(path, Map.of("content_md", text), "Idempotency-Key", key);
        if (answer.succeeded()) {
            ledger.acknowledged(text, answer.body());
        } else {
            ledger.wrong.add("refused: " + key + " got " + answer);
        }
        return answer;
    }

    /** A channel, and the agent that operates it. */
    record Room(String agent, UUID mainThread, AtomicReference<UUID> newestThread) {}
}
