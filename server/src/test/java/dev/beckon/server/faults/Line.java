package dev.beckon.server.faults;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.client.ApiClient;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** How a consumer gets its events. It connects again by itself. */
interface Line {
    List<String> TYPES = List.of("message.created", "agent.invocation", "agent.followup");

    /** What has come; perhaps nothing. */
    List<JsonNode> next() throws InterruptedException;

    void ack(long seq) throws InterruptedException;

    /** Ends the connection without a word. */
    default void drop() {}

    /** Long polls. */
    record Polls(Insistent client, String consumer, Ledger ledger) implements Line {
        @Override
        public List<JsonNode> next() throws InterruptedException {
            Insistent.Answer page = client.get(path() + "/events?wait_ms=500&types=" + String.join(",", TYPES));
            // A try that timed out on a frozen node can still take the consumer over.
            if (!page.succeeded() && !page.refusedWith("conflict")) {
                ledger.wrong.add("refused: a poll got " + page);
            }
            return page.body().path("events").valueStream().toList();
        }

        @Override
        public void ack(long seq) throws InterruptedException {
            Insistent.Answer answer = client.post(path() + "/ack", Map.of("seq", seq));
            if (!answer.succeeded()) {
                ledger.wrong.add("refused: an ack got " + answer);
            }
        }

        private String path() {
            return "/agents/me/consumers/" + consumer;
        }
    }

    /** The gateway. */
    final class Sockets implements Line {
        // Gone without a word, stopping, unavailable, or replaced by its own earlier try.
        private static final Set<Integer> PASSING = Set.of(1006, 1001, 1013, 4015);

        private final Insistent client;
        private final String consumer;
        private final Ledger ledger;
        private Frames frames;
        private WebSocket socket;

        Sockets(Insistent client, String consumer, Ledger ledger) {
            this.client = client;
            this.consumer = consumer;
            this.ledger = ledger;
        }

        @Override
        public List<JsonNode> next() throws InterruptedException {
            if (socket == null || (socket.isInputClosed() && frames.events.isEmpty())) {
                connect();
                return List.of();
            }
            List<JsonNode> events = new ArrayList<>();
            Optional.ofNullable(frames.events.poll(100, TimeUnit.MILLISECONDS)).ifPresent(events::add);
            frames.events.drainTo(events);
            return events;
        }

        @Override
        public void ack(long seq) throws InterruptedException {
            send("ack", Map.of("seq", seq));
        }

        @Override
        public void drop() {
            if (socket != null) {
                socket.abort();
                socket = null;
            }
        }

        private void connect() throws InterruptedException {
            drop();
            Thread.sleep(Insistent.PAUSE_MILLIS);
            client.changeNode();
            frames = new Frames();
            try {
                socket = Insistent.HTTP
                        .newWebSocketBuilder()
                        .connectTimeout(Insistent.TIMEOUT)
                        .buildAsync(URI.create("ws://" + client.node().getAuthority() + "/api/v1/gateway"), frames)
                        .get();
                ledger.count("sockets opened");
                send("identify", Map.of("token", client.token(), "consumer", consumer, "types", TYPES));
            } catch (ExecutionException unreachable) {
                drop();
            }
        }

        private void send(String op, Map<String, ?> data) throws InterruptedException {
            try {
                socket.sendText(
                                ApiClient.JSON
                                        .valueToTree(Map.of("op", op, "d", data))
                                        .toString(),
                                true)
                        .get();
            } catch (ExecutionException broken) {
                drop();
            }
        }

        private final class Frames implements WebSocket.Listener {
            final BlockingQueue<JsonNode> events = new LinkedBlockingQueue<>();
            private final StringBuilder text = new StringBuilder();

            @Override
            public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
                text.append(part);
                if (last) {
                    take(text.toString());
                    text.setLength(0);
                }
                from.request(1);
                return null;
            }

            @Override
            public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
                if (!PASSING.contains(code)) {
                    ledger.wrong.add("refused: a socket was closed with " + code + " " + reason);
                }
                return null;
            }

            private void take(String frame) {
                try {
                    JsonNode parsed = ApiClient.JSON.readTree(frame);
                    if (parsed.get("op").asText().equals("dispatch")) {
                        events.add(parsed.get("d"));
                    }
                } catch (JsonProcessingException garbled) {
                    ledger.wrong.add("garbled: " + frame);
                }
            }
        }
    }
}
