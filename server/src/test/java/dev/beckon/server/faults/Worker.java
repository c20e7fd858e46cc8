package dev.beckon.server.faults;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/**
 * One consumer of an agent. It starts every run that it is offered, replies once, absorbs the follow-ups that it has
 * seen, and finishes. It remembers nothing of earlier offers, so only Beckon keeps a run from starting twice.
 */
final class Worker implements Callable<Void> {
    private final Insistent client;
    private final Line line;
    private final ExecutorService threads;
    private final Ledger ledger;
    private final Map<Long, UUID> seen = new ConcurrentHashMap<>();
    private final AtomicBoolean doomed = new AtomicBoolean();
    private volatile boolean dead;
    private long newestMessage;

    Worker(Ledger.Reader reader, Insistent client, Line line, ExecutorService threads, Ledger ledger) {
        this.client = client;
        this.line = line;
        this.threads = threads;
        this.ledger = ledger;
        ledger.seen.put(reader, seen);
    }

    /** Makes it die once it has started its next run, with events acknowledged that it has not worked on. */
    void doom() {
        doomed.set(true);
    }

    boolean hasSeen(long seq) {
        return seen.containsKey(seq);
    }

    @Override
    public Void call() throws InterruptedException, ExecutionException {
        try {
            while (true) {
                List<JsonNode> page = line.next();
                page.forEach(this::note);
                List<Callable<Boolean>> runs = ofType(page, "agent.invocation")
                        .<Callable<Boolean>>map(event -> () -> run(event, page))
                        .toList();
                for (Future<Boolean> run : threads.invokeAll(runs)) {
                    run.get();
                }
                if (!page.isEmpty()) {
                    line.ack(page.stream()
                            .mapToLong(event -> event.get("seq").asLong())
                            .max()
                            .orElseThrow());
                }
                if (dead) {
                    line.drop();
                    dead = false;
                }
            }
        } finally {
            line.drop();
        }
    }

    private void note(JsonNode event) {
        long seq = event.get("seq").asLong();
        UUID id = Ledger.id(event, "id");
        UUID earlier = seen.put(seq, id);
        if (earlier != null) {
            ledger.count("events that came again");
            if (!earlier.equals(id)) {
                ledger.wrong.add("rewritten: two events had seq " + seq);
            }
        } else if (event.get("type").asText().equals("message.created")) {
            if (seq < newestMessage) {
                ledger.wrong.add("out of order: " + seq + " first came after " + newestMessage);
            }
            newestMessage = seq;
        }
    }

    private boolean run(JsonNode invocation, List<JsonNode> page) throws InterruptedException {
        JsonNode payload = invocation.get("payload");
        UUID run = Ledger.id(payload, "run_id");
        String path = "/runs/" + run;
        if (dead
                || !call(path + "/start", Map.of("invocation_token", invocation.get("invocation_token")))
                        .succeeded()) {
            return false;
        }
        ledger.starts.add(new Ledger.Taken(run, Ledger.id(payload, "message_id")));
        if (doomed.compareAndSet(true, false) || dead) {
            dead = true;
            ledger.abandoned.add(run);
            return false;
        }
        String text = "reply " + UUID.randomUUID();
        Insistent.Answer reply = call(
                "/threads/" + Ledger.id(payload, "thread_id") + "/messages",
                Map.of("content_md", text, "client_msg_id", text, "run_id", run));
        if (reply.succeeded()) {
            ledger.acknowledged(text, reply.body());
        }
        for (JsonNode followUp : ofType(page, "agent.followup")
                .map(event -> event.get("payload"))
                .toList()) {
            UUID message = Ledger.id(followUp, "message_id");
            if (Ledger.id(followUp, "run_id").equals(run)
                    && call(path + "/followups/" + message + "/absorb", Map.of())
                            .succeeded()) {
                ledger.absorbed.add(new Ledger.Taken(run, message));
            }
        }
        return call(path + "/finish", Map.of("state", "completed")).succeeded() && ledger.finished.add(run);
    }

    /** Losing to another token, or to the lease, is part of the protocol. */
    private Insistent.Answer call(String path, Map<String, ?> body) throws InterruptedException {
        Insistent.Answer answer = client.post(path, body);
        boolean lost = answer.refusedWith("already_started", "invalid_state_transition")
                || Set.of("superseded", "expired")
                        .contains(answer.body().path("reason").asText())
                // The follow-up has gone on to the next run.
                || (path.endsWith("/absorb") && answer.refusedWith("not_found"));
        if (!answer.succeeded() && !lost) {
            ledger.wrong.add("refused: " + path + " got " + answer);
        }
        return answer;
    }

    private static Stream<JsonNode> ofType(List<JsonNode> page, String type) {
        return page.stream().filter(event -> event.get("type").asText().equals(type));
    }
}
