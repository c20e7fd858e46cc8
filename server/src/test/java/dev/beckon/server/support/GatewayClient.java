package dev.beckon.server.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A WebSocket to the gateway that holds every frame against openapi.yaml. It frames by hand on a plain socket, so a
 * test can send what no library would, and nothing is read or answered unless the test asks.
 *
 * <pre>{@code
 * try (GatewayClient lotse = GatewayClient.ready(server.as("lotse"), "consumer", "main")) {
 *     lotse.ack(lotse.next("agent.invocation"));
 * }
 * }</pre>
 */
public final class GatewayClient implements AutoCloseable {
    public static final int TEXT = 1;
    public static final int BINARY = 2;
    public static final int PING = 9;
    /** The close code of a connection that ended without a close frame. */
    public static final int CUT_OFF = 1006;

    private static final String UPGRADE = """
            GET /api/v1/gateway HTTP/1.1
            Host: localhost
            Connection: Upgrade
            Upgrade: websocket
            Sec-WebSocket-Version: 13
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==

            """;
    private static final int CLOSE = 8;
    private static final int PONG = 10;
    private static final int LAST_FRAGMENT = 0x80;
    private static final int MASKED = 0x80;

    private final Socket socket = new Socket();
    private final Client client;
    private final DataInputStream in;
    private final List<JsonNode> frames = new ArrayList<>();
    private final ByteArrayOutputStream fragments = new ByteArrayOutputStream();
    private boolean answersPings = true;
    private int pings;
    private Integer closeCode;

    /** Connects to the client's server, and says nothing yet. */
    public GatewayClient(Client client) {
        this.client = client;
        try {
            socket.setReceiveBufferSize(64 * 1024);
            socket.setTcpNoDelay(true);
            socket.setSoTimeout(30_000);
            socket.connect(new InetSocketAddress(
                    InetAddress.getLoopbackAddress(), client.root().getPort()));
            in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
            write(UPGRADE.replace("\n", "\r\n").getBytes(UTF_8));
            StringBuilder head = new StringBuilder();
            while (head.indexOf("\r\n\r\n") < 0) {
                head.append((char) in.readUnsignedByte());
            }
            assertThat(head).startsWith("HTTP/1.1 101");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Connects, identifies with the client's token and these further members, and waits for {@code ready}. */
    public static GatewayClient ready(Client client, Object... namesAndValues) {
        GatewayClient gateway = new GatewayClient(client).identify(namesAndValues);
        gateway.expect("ready");
        return gateway;
    }

    public GatewayClient identify(Object... namesAndValues) {
        return send("identify", Request.object(namesAndValues).put("token", client.token()));
    }

    /** Acknowledges all up to this event. */
    public GatewayClient ack(JsonNode event) {
        return send("ack", Request.object("seq", event.get("seq")));
    }

    public GatewayClient send(String op, JsonNode data) {
        return send(TEXT, Request.object("op", op, "d", data).toString().getBytes(UTF_8));
    }

    public GatewayClient send(int opcode, byte[] payload) {
        ByteBuffer frame = ByteBuffer.allocate(payload.length + 14).put((byte) (LAST_FRAGMENT | opcode));
        if (payload.length < 126) {
            frame.put((byte) (MASKED | payload.length));
        } else if (payload.length < 65_536) {
            frame.put((byte) (MASKED | 126)).putShort((short) payload.length);
        } else {
            frame.put((byte) (MASKED | 127)).putLong(payload.length);
        }
        // A mask of zeros leaves the payload as it is.
        byte[] bytes = new byte[frame.putInt(0).put(payload).position()];
        frame.flip().get(bytes);
        return write(bytes);
    }

    /** Writes bytes as they are. That the server has hung up shows at the next read. */
    public GatewayClient write(byte[] bytes) {
        try {
            socket.getOutputStream().write(bytes);
        } catch (IOException expected) {
            // See above.
        }
        return this;
    }

    public GatewayClient ignorePings() {
        answersPings = false;
        return this;
    }

    /** Asserts the next frame's op and gives its data. */
    public JsonNode expect(String op) {
        int seen = frames.size();
        while (frames.size() == seen) {
            assertThat(closeCode).as("The close code, after %s", frames).isNull();
            read();
        }
        JsonNode frame = frames.get(seen);
        assertThat(frame.get("op").asText()).as("%s", frame).isEqualTo(op);
        return frame.get("d");
    }

    /** The next event. */
    public JsonNode next() {
        return expect("dispatch");
    }

    /** The next event of this type; those before it are skipped. */
    public JsonNode next(String type) {
        JsonNode event = next();
        while (!event.get("type").asText().equals(type)) {
            event = next();
        }
        return event;
    }

    /** Reads until this many pings have come. */
    public void awaitPings(int count) {
        while (pings < count) {
            assertThat(closeCode).isNull();
            read();
        }
    }

    /** Reads to the end and gives the close code. */
    public int awaitClose() {
        while (closeCode == null) {
            read();
        }
        return closeCode;
    }

    /** Every frame that has been read. */
    public List<JsonNode> frames() {
        return List.copyOf(frames);
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void read() {
        try {
            int first = in.readUnsignedByte();
            byte[] payload = payload();
            switch (first & 0xF) {
                case PING -> {
                    pings++;
                    if (answersPings) {
                        send(PONG, payload);
                    }
                }
                case PONG -> {}
                case CLOSE -> {
                    closeCode = ByteBuffer.wrap(payload).getShort() & 0xFFFF;
                    send(CLOSE, payload);
                }
                default -> readText(first, payload);
            }
        } catch (SocketTimeoutException e) {
            throw new AssertionError("Nothing came after " + frames, e);
        } catch (IOException e) {
            closeCode = CUT_OFF;
        }
    }

    private void readText(int first, byte[] payload) throws IOException {
        fragments.writeBytes(payload);
        if ((first & LAST_FRAGMENT) != 0) {
            JsonNode frame = Request.JSON.readTree(fragments.toByteArray());
            fragments.reset();
            Conformance.check("ServerFrame", frame);
            frames.add(frame);
        }
    }

    private byte[] payload() throws IOException {
        int length = in.readUnsignedByte();
        byte[] payload = new byte[length < 126 ? length : length == 126 ? in.readUnsignedShort() : (int) in.readLong()];
        in.readFully(payload);
        return payload;
    }
}
