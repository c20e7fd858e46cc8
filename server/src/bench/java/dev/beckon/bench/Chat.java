package dev.beckon.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * People who each send a message and wait for its 201, and one agent socket a channel. A message counts when its
 * agent has it. Each round fails unless the counts of sent, delivered and stored messages agree.
 */
final class Chat {
    static final String TEXT =
            "The printer on the second floor has stopped again. ".repeat(4).substring(0, 200);
    private static final int ACK_EVERY = 20;

    private final Stage stage;
    private final Kind kind;
    private int senders = Stage.ROOMS;
    private boolean oneChannel;
    private String text = TEXT;
    private Lab.Server agentsAt;
    private double pace;
    private Lines others;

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

    /** Also answers the pings on those connections now and then. */
    Chat beside(Lines idle) {
        others = idle;
        return this;
    }

    Round round(int seconds) {
        if (others != null) {
            others.catchUp();
        }
        long from = stage.count("select seq from head");
        sent = answered = delivered = 0;
        Round round;
        try (Lines lines = new Lines()) {
            List<Agent> agents = IntStream.range(0, oneChannel ? 1 : senders)
                    .mapToObj(i -> new Agent(lines, i, from))
                    .toList();
            lines.runUntil(() -> agents.stream().allMatch(agent -> agent.socket.ready));
            List<Sender> people = IntStream.range(0, senders)
                    .mapToObj(i -> new Sender(lines, i, agents.get(oneChannel ? 0 : i)))
                    .toList();
            watch = new Stopwatch(stage.server, seconds);
            if (pace > 0) {
                sendPaced(lines, people);
            } else {
                people.forEach(Sender::again);
            }
            lines.runUntil(() -> !watch.isRunning() && answered == sent && delivered == sent);
            round = watch.stop();
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
        long stored = stage.count("select count(*) from events e join messages m on m.id = e.resource_id where e.seq > "
                + from + " and e.type = 'message.created' and " + kind.stored);
        Lab.require(stored == sent, "Sent and delivered " + sent + ", but stored " + stored);
        return round;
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
        PLAIN("message.created", "m.outcome = 'none'"),
        TRIGGERING("agent.invocation", "m.trigger_state = 'queued'"),
        /** Message, invocation, start, reply, finish. */
        TURN("agent.invocation", "m.trigger_state = 'done'");

        private final String type;
        private final String stored;

        Kind(String type, String stored) {
            this.type = type;
            this.stored = stored;
        }
    }

    private final class Sender {
        private final Lines.Http line;
        private final Agent agent;
        private final String body;
        private int unanswered;

        Sender(Lines lines, int number, Agent agent) {
            this.line = lines
            .new Http(
                    (number % 2 == 0 ? stage.server : agentsAt).port(),
                    stage.rooms.get(number).personToken());
            this.agent = agent;
            String mention = kind == Kind.PLAIN ? "" : "@" + agent.room.handle() + " ";
            this.body = "{\"content_md\":\"" + mention + (text.equals(TEXT) ? text.substring(mention.length()) : text)
                    + "\"}";
            agent.afterTurn = this::again;
        }

        void again() {
            if (watch.isRunning()) {
                send(System.nanoTime());
            }
        }

        void send(long since) {
            sent++;
            agent.sentAt.add(since);
            if (unanswered++ == 0) {
                post();
            }
        }

        private void post() {
            line.send("POST", "/api/v1/threads/" + agent.room.threadId() + "/messages", body, 201, answer -> {
                answered++;
                if (--unanswered > 0) {
                    post();
                } else if (pace == 0 && kind != Kind.TURN) {
                    again();
                }
            });
        }
    }

    private final class Agent {
        final Stage.Room room;
        final Lines.Socket socket;
        final Deque<Long> sentAt = new ArrayDeque<>();
        Runnable afterTurn;
        private final Lines.Http line;
        private int received;

        Agent(Lines lines, int number, long after) {
            int port = (number % 2 == 0 ? agentsAt : stage.server).port();
            this.room = stage.rooms.get(number);
            this.line = kind == Kind.TURN ? lines.new Http(port, room.agentToken()) : null;
            this.socket = lines
            .new Socket(
                    port,
                    room.agentToken(),
                    ",\"consumer\":\"bench\",\"after\":" + after + ",\"types\":[\"" + kind.type + "\"]",
                    this::dispatch);
        }

        private void dispatch(String frame) {
            if (++received % ACK_EVERY == 0) {
                socket.ack(Lines.member(frame, "seq"));
            }
            String token = kind == Kind.PLAIN ? "" : Lines.member(frame, "invocation_token");
            if (kind != Kind.TURN) {
                done();
                return;
            }
            String runId = Lines.member(frame, "run_id");
            String run = "/api/v1/runs/" + runId;
            String thread = "/api/v1/threads/" + Lines.member(frame, "thread_id") + "/messages";
            line.send(
                    "POST",
                    run + "/start",
                    "{\"invocation_token\":\"" + token + "\"}",
                    200,
                    started -> line.send(
                            "POST",
                            thread,
                            "{\"content_md\":\"" + TEXT + "\",\"run_id\":\"" + runId + "\"}",
                            201,
                            replied ->
                                    line.send("POST", run + "/finish", "{\"state\":\"completed\"}", 200, finished -> {
                                        done();
                                        afterTurn.run();
                                    })));
        }

        private void done() {
            delivered++;
            watch.done(sentAt.remove());
        }
    }
}
