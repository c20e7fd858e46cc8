package dev.beckon.server.faults;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.client.ApiClient;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Repeats a request, on one node after the other, until it gets an answer that is no outage. */
final class Insistent {
    static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .build();
    static final Duration TIMEOUT = Duration.ofSeconds(2);
    static final long PAUSE_MILLIS = 50;
    // Every client uses both nodes, even without a fault.
    private static final int REQUESTS_A_NODE = 40;

    private final List<URI> nodes;
    private final String token;
    private final Ledger ledger;
    private final AtomicInteger requests;

    Insistent(List<URI> nodes, String token, Ledger ledger, int firstNode) {
        this.nodes = nodes;
        this.token = token;
        this.ledger = ledger;
        requests = new AtomicInteger(firstNode * REQUESTS_A_NODE);
    }

    String token() {
        return token;
    }

    Answer get(String path) throws InterruptedException {
        return send(path, HttpRequest.newBuilder());
    }

    /** With headers as names and values in turn. */
    Answer post(String path, Map<String, ?> body, String... headers) throws InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder()
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofString(ApiClient.JSON.valueToTree(body).toString()));
        return send(path, headers.length == 0 ? request : request.headers(headers));
    }

    /** Makes the next request go to the other node. */
    void changeNode() {
        requests.addAndGet(REQUESTS_A_NODE);
    }

    /** The node whose turn it is. */
    URI node() {
        return nodes.get(requests.getAndIncrement() / REQUESTS_A_NODE % nodes.size());
    }

    private Answer send(String path, HttpRequest.Builder request) throws InterruptedException {
        request.header("Authorization", "Bearer " + token).timeout(TIMEOUT);
        boolean inDoubt = false;
        for (URI node = node(); ; node = nodes.get((nodes.indexOf(node) + 1) % nodes.size())) {
            try {
                HttpResponse<byte[]> response = HTTP.send(
                        request.uri(URI.create(node + "/api/v1" + path)).build(), BodyHandlers.ofByteArray());
                Answer answer = new Answer(
                        response.statusCode(),
                        ApiClient.JSON.readTree(response.body()),
                        response.headers().firstValue("Idempotent-Replay").isPresent(),
                        inDoubt);
                if (answer.status() != 503) {
                    return answer;
                }
                String reason = answer.body().path("reason").asText("unavailable");
                ledger.count("503 " + reason);
                inDoubt |= reason.equals("outcome_unknown");
            } catch (IOException noAnswer) {
                ledger.count("requests without an answer");
                inDoubt = true;
            }
            changeNode();
            Thread.sleep(PAUSE_MILLIS);
        }
    }

    /** @param inDoubt whether an earlier try may have taken effect, by what its client was told */
    record Answer(int status, JsonNode body, boolean replay, boolean inDoubt) {
        boolean succeeded() {
            return status / 100 == 2;
        }

        boolean refusedWith(String... codes) {
            return List.of(codes).contains(body.path("code").asText());
        }
    }
}
