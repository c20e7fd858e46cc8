package dev.beckon.server.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.api.Json;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/** One request of a {@link Client}. Nothing is sent before {@code send} or an {@code expect}; each sends it anew. */
public final class Request {
    static final ObjectMapper JSON = Json.newMapper();
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final HttpRequest.Builder builder = HttpRequest.newBuilder().timeout(Duration.ofSeconds(90));
    private final String method;
    private final Consumer<Response> observer;
    private String address;

    Request(String method, String address, Consumer<Response> observer) {
        this.method = method;
        this.address = address;
        this.observer = observer;
        builder.method(method, BodyPublishers.noBody());
    }

    /** A JSON object from names and values in turn. A value may be a record, list, map, JSON node or null. */
    public static ObjectNode object(Object... namesAndValues) {
        ObjectNode object = JSON.createObjectNode();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.set((String) namesAndValues[i], JSON.valueToTree(namesAndValues[i + 1]));
        }
        return object;
    }

    /** Sends {@link #object} of these as the body. */
    public Request json(Object... namesAndValues) {
        return body(object(namesAndValues));
    }

    /** Sends a JSON node, a map or a record as the body. */
    public Request body(Object value) {
        try {
            return raw(JSON.writeValueAsBytes(value));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sends this text as it is, declared as JSON. */
    public Request raw(String text) {
        return raw(text.getBytes(UTF_8));
    }

    public Request raw(byte[] bytes) {
        return raw(BodyPublishers.ofByteArray(bytes));
    }

    public Request raw(BodyPublisher body) {
        builder.method(method, body);
        return header("Content-Type", "application/json");
    }

    /** Sets a header, in place of an earlier one of that name. */
    public Request header(String name, String value) {
        builder.setHeader(name, value);
        return this;
    }

    public Request query(String name, Object value) {
        address += (address.contains("?") ? "&" : "?") + name + "=" + URLEncoder.encode(Client.text(value), UTF_8);
        return this;
    }

    /** Quotes the version, a number or a JSON node, as an ETag. */
    public Request ifMatch(Object version) {
        return header("If-Match", "\"" + Client.text(version) + "\"");
    }

    public Request idempotencyKey(String key) {
        return header("Idempotency-Key", key);
    }

    /** Fails for a response that the document does not allow, and for any 500. */
    public Response send() {
        try {
            return sendAsync().join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof AssertionError failed) {
                throw new AssertionError(failed.getMessage(), failed);
            }
            throw e;
        }
    }

    public CompletableFuture<Response> sendAsync() {
        return sendExpectingAnything().thenApply(response -> {
            if (response.status() == 500) {
                throw new AssertionError("The server failed: " + response);
            }
            return response;
        });
    }

    /** For the few tests that make the server fail on purpose. */
    public CompletableFuture<Response> sendExpectingAnything() {
        HttpRequest request = builder.uri(URI.create(address)).build();
        return HTTP.sendAsync(request, BodyHandlers.ofString()).thenApply(received -> {
            Response response = new Response(received);
            observer.accept(response);
            Conformance.check(response);
            return response;
        });
    }

    /** See {@link Response#expect}. */
    public JsonNode expect(int status) {
        return send().expect(status);
    }

    public JsonNode expectProblem(int status, String code) {
        return send().expectProblem(status, code);
    }

    public JsonNode expectProblem(int status, String code, String reason) {
        return send().expectProblem(status, code, reason);
    }

    /** See {@link Response#expectFaults}. */
    public JsonNode expectFaults(String... pointersWithCodes) {
        return send().expectFaults(pointersWithCodes);
    }
}
