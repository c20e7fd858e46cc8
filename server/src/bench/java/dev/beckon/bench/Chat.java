package dev.beckon.bench;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * People who each send a message and wait for its 201, and one agent socket a channel. A message counts when its
 * agent has it. Each round fails unless the counts of sent, delivered and stored messages agree.
 */
final class Chat {
    static final String TEXT =
            "The printer on the second floor has stopped again. ".repeat(4).substring(0, 200);
    private static final int ACK_EVERY = 20;
    private static final long OTHERS_EVERY_NANOS = 20_000_000;

    private final Stage stage;
    private final Kind kind;
    private int senders = Stage.ROOMS;
    private boolean oneChannel;
    private String text = TEXT;
    private Lab.Server agentsAt;
    private double pace;
    private Lines others;
    private long othersServedAt = System.nanoTime();

    private Stopwatch watch;
    private long sent;
    private long answered;
    private long delivered;

    Chat(Stage stage, Kind kind) {
        this.stage = stage;
        this.kind = kind;
        this.agentsAt = stage.server;
    }

    Chat senders(int count) {
        senders = count;
        return this;
    }

    /** All in the first room, where they need the right to. */
    Chat inOneChannel() {
        oneChannel = true;
        return this;
    }

    /** In ASCII, escaped for JSON. */
    Chat text(String value) {
        text = value;
        return this;
    }

    /** Half of the senders and the other half's agents use that node, so that every message crosses. */
    Chat across(Lab.Server other) {
        agentsAt = other;
        return this;
    }

    /** An open loop: messages are due at this rate whatever the server does, and their latency counts from then. */
    Chat paced(double perSecond) {
        pace = perSecond;
        return this;
    }

    /** Also answers the pings on those connections, while the clock runs. */
    Chat beside(Lines idle) {
        others = idle;
        return this;
    }

    Round round(int seconds) {
        List<Round> only = new ArrayList<>();
        rounds(1, seconds, only::add);
        return only.get(0);
    }

    /** Several rounds on the same connections. */
    void rounds(int count, int seconds, Consumer<Round> afterEach) {
        long from = stage.count("select seq from head");
        sent = answered = delivered = 0;
        try (Lines lines = new Lines()) {
            List<Agent> agents = IntStream.range(0, oneChannel ? 1 : senders)
                    .mapToObj(i -> new Agent(lines, i, from))
                    .toList();
            lines.runUntil(() -> agents.stream().allMatch(agent -> agent.socket.ready));
            List<Sender> people = IntStream.range(0, senders)
                    .mapToObj(i -> new Sender(lines, i, agents.get(oneChannel ? 0 : i)))
                    .toList();
            for (int i = 0; i < count; i++) {
                watch = new Stopwatch(stage.server, seconds);
                if (pace > 0) {
                    sendPaced(lines, people);
                } else {
                    people.forEach(Sender::again);
                }
                lines.runUntil(() -> {
                    serveOthers();
                    return !watch.isRunning() && answered == sent && delivered == sent;
                });
                afterEach.accept(watch.stop());
            }
        }
        long stored = stage.count("select count(*) from events e join messages m on m.id = e.resource_id where e.seq > "
                + from + " and e.type = 'message.created' and " + kind.stored);
        Lab.require(stored == sent, "Sent and delivered " + sent + ", but stored " + stored);
    }

    private void serveOthers() {
        if (others != null && System.nanoTime() - othersServedAt > OTHERS_EVERY_NANOS) {
            othersServedAt = System.nanoTime();
            others.catchUp();
        }
    }

    private void sendPaced(Lines lines, List<Sender> people) {
        long began = System.nanoTime();
        long[] due = {0};
        lines.runUntil(() -> {
            for (long at = began + (long) (due[0] * 1e9 / pace);
                    at - System.nanoTime() < 0;
                    at = began + (long) (++due[0] * 1e9 / pace)) {
                people.get((int) (due[0] % people.size())).send(at);
            }
            return !watch.isRunning();
        });
    }

    enum Kind {
        PLAIN("Plain messages", "message.created", "m.outcome = 'none'"),
        TRIGGERING("Triggering messages", "agent.invocation", "m.trigger_state = 'queued'"),
        /** Message, invocation, start, reply, finish. */
        TURN("Whole turns", "agent.invocation", "m.trigger_state = 'done'");

        final String title;
        private final String type;
        private final String stored;

        Kind(String title, String type, String stored) {
            this.title = title;
            this.type = type;
            this.stored = stored;
        }
    }

    private final class Sender {
        private final Lines.Http line;
        private final Call post;
        private final Deque<Long> sentAt = new ArrayDeque<>();
        private int unanswered;

        Sender(Lines lines, int number, Agent agent) {
            Stage.Room own = stage.rooms.get(number);
            String mention = kind == Kind.PLAIN ? "" : "@" + agent.room.handle() + " ";
            this.line = lines.new Http((number % 2 == 0 ? stage.server : agentsAt).port());
            this.post = Call.post(
                    own.personToken(),
                    "/threads/" + agent.room.threadId() + "/messages",
                    "{\"content_md\":\"" + mention + (text.equals(TEXT) ? text.substring(mention.length()) : text)
                            + "\"}");
            agent.people.put(own.personId(), this);
        }

        /** A turn waits for its end, and a lone sender for its delivery, so that no message waits behind another. */
        void again() {
            boolean waitsForDelivery = kind == Kind.TURN || senders == 1;
            if (pace == 0 && unanswered == 0 && (sentAt.isEmpty() || !waitsForDelivery) && watch.isRunning()) {
                send(System.nanoTime());
            }
        }

        void send(long since) {
            sent++;
            sentAt.add(since);
            if (unanswered++ == 0) {
                post();
            }
        }

        void done() {
            delivered++;
            watch.done(sentAt.remove());
            again();
        }

        private void post() {
            line.send(post, 201, answer -> {
                answered++;
                if (--unanswered > 0) {
                    post();
                }
                again();
            });
        }
    }

    private final class Agent {
        final Stage.Room room;
        final Lines.Socket socket;
        final Map<String, Sender> people = new HashMap<>();
        private final Lines.Http line;
        private long lastSeq;
        private int received;

        Agent(Lines lines, int number, long after) {
            int port = (number % 2 == 0 ? agentsAt : stage.server).port();
            this.room = stage.rooms.get(number);
            this.line = kind == Kind.TURN ? lines.new Http(port) : null;
            this.socket = lines
            .new Socket(
                    port,
                    room.agentToken(),
                    ",\"consumer\":\"bench\",\"after\":" + after + ",\"types\":[\"" + kind.type + "\"]",
                    this::dispatch);
        }

        private void dispatch(String frame) {
            long seq = Long.parseLong(Lines.member(frame, "seq"));
            // Else one that came twice could make up for one that never came.
            Lab.require(seq > lastSeq, "An event came twice or out of order");
            lastSeq = seq;
            if (++received % ACK_EVERY == 0) {
                socket.ack(seq);
            }
            Sender from = people.get(Lines.member(frame.substring(frame.indexOf("\"actor\"")), "id"));
            String token = kind == Kind.PLAIN ? "" : Lines.member(frame, "invocation_token");
            if (kind != Kind.TURN) {
                from.done();
                return;
            }
            String runId = Lines.member(frame, "run_id");
            String thread = "/threads/" + Lines.member(frame, "thread_id") + "/messages";
            post(
                    "/runs/" + runId + "/start",
                    "{\"invocation_token\":\"" + token + "\"}",
                    200,
                    () -> post(
                            thread,
                            "{\"content_md\":\"" + TEXT + "\",\"run_id\":\"" + runId + "\"}",
                            201,
                            () -> post("/runs/" + runId + "/finish", "{\"state\":\"completed\"}", 200, from::done)));
        }

        private void post(String path, String body, int status, Runnable then) {
            line.send(Call.post(room.agentToken(), path, body), status, answer -> then.run());
        }
    }
}
