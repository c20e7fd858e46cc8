package dev.beckon.server.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Clients that send their bodies slowly, or never, hold up nobody else. */
class SlowSendersTest {
    private static final Duration WELL_BEFORE_THEY_TIME_OUT = Duration.ofSeconds(15);
    private static final String MESSAGES = "/api/v1/threads/" + UUID.randomUUID() + "/messages";
    private static final String ALEX = "Authorization: Bearer alex\r\nContent-Type: application/json\r\n";

    private final List<Socket> sockets = new ArrayList<>();
    private StagedServer server;

    @AfterEach
    void stop() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
        server.close();
    }

    @Test
    void strangersHoldNoThread() throws IOException {
        start("http.max_threads", "16");
        for (int i = 0; i < 50; i++) {
            post("/api/v1/auth/sessions", "Content-Length: 90", "{");
        }

        assertThat(server.nobody.get("/healthz").sendAsync()).succeedsWithin(WELL_BEFORE_THEY_TIME_OUT);
    }

    @Test
    void onePrincipalTakesNeitherAllThreadsNorAllRoomForLargeBodies() throws IOException {
        start("http.max_threads", "60");
        for (int i = 0; i < 80; i++) {
            post(MESSAGES, ALEX + "Content-Length: 1000000", " ".repeat(20_000));
        }

        var large = server.nobody.as("sam").post(MESSAGES).json("content_md", "x".repeat(60_000));
        assertThat(large.sendAsync())
                .succeedsWithin(WELL_BEFORE_THEY_TIME_OUT)
                .matches(answer -> answer.status() == 409);
    }

    @Test
    void aBodyThatTricklesIsGivenUp() throws IOException {
        start("http.body_timeout", "200ms");
        Socket socket = post(MESSAGES, ALEX + "Content-Length: 1000000", " ".repeat(20_000));

        await().until(() -> {
            socket.getOutputStream().write(' ');
            return socket.getInputStream().available() > 0;
        });

        assertThat(statusLine(socket)).startsWith("HTTP/1.1 400");
    }

    @Test
    void aBodyThatIsDeclaredTooLargeIsNotWaitedForOrAskedFor() throws IOException {
        start("http.max_json_body_bytes", "2000");

        assertThat(statusLine(post(MESSAGES, ALEX + "Content-Length: 99999999999", "")))
                .startsWith("HTTP/1.1 413");
        assertThat(statusLine(post(MESSAGES, ALEX + "Expect: 100-continue\r\nContent-Length: 2001", "")))
                .startsWith("HTTP/1.1 413");
    }

    private void start(String key, String value) {
        server = new StagedServer(Map.of("ratelimit.enabled", "false", key, value));
    }

    private Socket post(String path, String headers, String startOfBody) throws IOException {
        Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), server.alex.root().getPort());
        sockets.add(socket);
        socket.setSoTimeout((int) WELL_BEFORE_THEY_TIME_OUT.toMillis());
        String request = "POST " + path + " HTTP/1.1\r\nHost: a\r\n" + headers + "\r\n\r\n" + startOfBody;
        socket.getOutputStream().write(request.getBytes(ISO_8859_1));
        return socket;
    }

    private static String statusLine(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1)).readLine();
    }
}
