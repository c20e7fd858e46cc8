package dev.beckon.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Many connections on loopback, served by the calling thread. A general client would take a large part of the two
 * cores that it shares with the server, so this speaks just enough HTTP and WebSocket for Beckon's answers.
 */
final class Lines implements AutoCloseable {
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(60);

    private final Selector selector;

    Lines() {
        try {
            selector = Selector.open();
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** The text of the first member with that name, which must be a string or a number. */
    static String member(String json, String name) {
        int at = json.indexOf('"' + name + "\":");
        if (at < 0) {
            throw new IllegalStateException("No " + name + " in " + json);
        }
        int from = at + name.length() + 3;
        if (json.charAt(from) == '"') {
            return json.substring(from + 1, json.indexOf('"', from + 1));
        }
        int to = from;
        while (Character.isDigit(json.charAt(to))) {
            to++;
        }
        return json.substring(from, to);
    }

    /** Serves the connections until the condition holds. */
    void runUntil(BooleanSupplier done) {
        long lastHeard = System.nanoTime();
        try {
            while (!done.getAsBoolean()) {
                if (selector.select(key -> ((Line) key.attachment()).read(), 1) > 0) {
                    lastHeard = System.nanoTime();
                }
                Lab.require(System.nanoTime() - lastHeard < PATIENCE, "The server has gone silent");
            }
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    /** Serves what has arrived, and does not wait for more. */
    void catchUp() {
        try {
            int served;
            do {
                served = selector.selectNow(key -> ((Line) key.attachment()).read());
            } while (served > 0);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    @Override
    public void close() {
        try (selector) {
            for (SelectionKey key : selector.keys()) {
                key.channel().close();
            }
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    abstract class Line {
        private final SocketChannel channel;
        ByteBuffer in = ByteBuffer.allocate(1024);

        Line(int port) {
            try {
                channel = SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
                channel.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
                channel.register(selector, SelectionKey.OP_READ, this);
            } catch (IOException failed) {
                throw new UncheckedIOException(failed);
            }
        }

        /** Takes one whole answer or frame from the buffer, if it has one. */
        abstract boolean take();

        final void write(ByteBuffer bytes) {
            try {
                while (bytes.hasRemaining()) {
                    channel.write(bytes);
                }
            } catch (IOException failed) {
                throw new UncheckedIOException(failed);
            }
        }

        final void write(String text) {
            write(ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8)));
        }

        final String text(int from, int length) {
            return new String(in.array(), from, length, StandardCharsets.ISO_8859_1);
        }

        /** The head of an HTTP answer with its blank line, or null if it is not all there. */
        final String head() {
            byte[] bytes = in.array();
            for (int i = in.position() + 3; i < in.limit(); i++) {
                if (bytes[i] == '\n' && bytes[i - 2] == '\n') {
                    return text(in.position(), i + 1 - in.position());
                }
            }
            return null;
        }

        private void read() {
            try {
                Lab.require(channel.read(in) >= 0, "The server closed a connection");
            } catch (IOException failed) {
                throw new UncheckedIOException(failed);
            }
            boolean full = !in.hasRemaining();
            in.flip();
            boolean took = true;
            while (took && in.hasRemaining()) {
                took = take();
            }
            in = full ? ByteBuffer.allocate(2 * in.capacity()).put(in) : in.compact();
        }
    }

    /** A kept-alive HTTP connection with one request at a time. */
    final class Http extends Line {

        private Consumer<String> waiting;
        private String expected;

        Http(int port) {
            super(port);
        }

        /** Any other status ends the benchmark. */
        void send(Call call, int status, Consumer<String> answer) {
            String body = call.body();
            waiting = answer;
            expected = "HTTP/1.1 " + status;
            write(call.method() + " " + call.path() + " HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer "
                    + call.token() + call.moreHeaders()
                    + (body == null
                            ? "\r\n\r\n"
                            : "\r\nContent-Type: application/json\r\nContent-Length: " + body.length() + "\r\n\r\n"
                                    + body));
        }

        @Override
        boolean take() {
            String head = head();
            if (head == null) {
                return false;
            }
            int from = in.position() + head.length();
            int at = head.indexOf("Content-Length: ");
            Lab.require(at >= 0 || head.startsWith("HTTP/1.1 204"), "An answer has no length");
            int length = at < 0 ? 0 : Integer.parseInt(head, at + 16, head.indexOf('\r', at), 10);
            if (from + length > in.limit()) {
                return false;
            }
            String body = text(from, length);
            in.position(from + length);
            if (!head.startsWith(expected)) {
                throw new IllegalStateException("Expected " + expected + ", but got " + head + body);
            }
            waiting.accept(body);
            return true;
        }
    }

    /** A socket on the gateway. */
    final class Socket extends Line {
        private final String identify;
        private final Consumer<String> dispatches;
        private final StringBuilder fragments = new StringBuilder();
        private boolean upgraded;
        boolean ready;

        /** The members are those of {@code identify} beside the token, each with a comma in front. */
        Socket(int port, String token, String members, Consumer<String> dispatches) {
            super(port);
            this.identify = "{\"op\":\"identify\",\"d\":{\"token\":\"" + token + '"' + members + "}}";
            this.dispatches = dispatches;
            write("""
                    GET /api/v1/gateway HTTP/1.1\r
                    Host: 127.0.0.1\r
                    Connection: Upgrade\r
                    Upgrade: websocket\r
                    Sec-WebSocket-Version: 13\r
                    Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
                    \r
                    """);
        }

        void ack(long seq) {
            frame(0x81, "{\"op\":\"ack\",\"d\":{\"seq\":" + seq + "}}");
        }

        @Override
        boolean take() {
            if (!upgraded) {
                String head = head();
                upgraded = head != null;
                if (upgraded) {
                    Lab.require(head.startsWith("HTTP/1.1 101"), head);
                    in.position(in.position() + head.length());
                    frame(0x81, identify);
                }
                return upgraded;
            }
            int at = in.position();
            int code = in.remaining() < 2 ? 127 : in.get(at + 1);
            int header = code == 127 ? 10 : code == 126 ? 4 : 2;
            if (in.remaining() < header) {
                return false;
            }
            int length = code == 127 ? (int) in.getLong(at + 2) : code == 126 ? in.getChar(at + 2) : code;
            if (in.remaining() < header + length) {
                return false;
            }
            in.position(at + header + length);
            received(in.get(at) & 0xff, text(at + header, length));
            return true;
        }

        private void received(int first, String payload) {
            if (first == 0x89) {
                frame(0x8a, payload);
            } else if (first < 0x80) {
                fragments.append(payload);
            } else {
                String frame = fragments.isEmpty() ? payload : fragments + payload;
                fragments.setLength(0);
                if (frame.startsWith("{\"op\":\"dispatch\"")) {
                    dispatches.accept(frame);
                } else {
                    Lab.require(frame.startsWith("{\"op\":\"ready\""), "The gateway said " + frame);
                    ready = true;
                }
            }
        }

        /** With a mask of zeros, which leaves the payload as it is. */
        private void frame(int first, String payload) {
            ByteBuffer frame = ByteBuffer.allocate(payload.length() + 8).put((byte) first);
            if (payload.length() < 126) {
                frame.put((byte) (0x80 | payload.length()));
            } else {
                frame.put((byte) (0x80 | 126)).putChar((char) payload.length());
            }
            write(frame.putInt(0)
                    .put(payload.getBytes(StandardCharsets.ISO_8859_1))
                    .flip());
        }
    }
}
