package dev.beckon.server.client;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.api.Json;
import dev.beckon.api.model.Problem;
import dev.beckon.server.cli.Failure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * JSON requests to one Beckon, as one principal. Paths are those below {@code /api/v1}. Each request is sent once: it
 * throws {@link ApiException} unless it succeeds, and {@link CancellationException} if the thread is interrupted.
 */
public final class ApiClient {
    /** Reads and writes the API's records. */
    public static final ObjectMapper JSON = Json.newMapper();

    private static final String PREFIX = "/api/v1";
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();

    private final String address;
    private final String token;

    /** A client that is not signed in. The address may end in a slash or in {@code /api/v1}. */
    public ApiClient(URI address) {
        this(address.toString().replaceFirst("(" + PREFIX + ")?/*$", ""), "");
    }

    private ApiClient(String address, String token) {
        this.address = address;
        this.token = token;
    }

    /** The same server, with this bearer token. */
    public ApiClient as(String bearerToken) {
        return new ApiClient(address, bearerToken);
    }

    /** Reads a resource. */
    public <T> T get(String path, Class<T> answer) {
        return read(send(request(path)), answer);
    }

    /** Posts a body and reads the answer. */
    public <T> T post(String path, Object body, Class<T> answer) {
        return read(send("POST", path, body), answer);
    }

    /** Posts nothing and reads the answer. */
    public <T> T post(String path, Class<T> answer) {
        return post(path, Map.of(), answer);
    }

    /** Posts a body where the answer is of no interest. */
    public void post(String path, Object body) {
        send("POST", path, body);
    }

    /** Replaces a resource and reads the answer. */
    public <T> T put(String path, Object body, Class<T> answer) {
        return read(send("PUT", path, body), answer);
    }

    private HttpRequest.Builder request(String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(address + PREFIX + path)).timeout(TIMEOUT);
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    private HttpResponse<byte[]> send(String method, String path, Object body) {
        try {
            return send(request(path)
                    .header("Content-Type", "application/json")
                    .method(method, BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body))));
        } catch (JsonProcessingException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private HttpResponse<byte[]> send(HttpRequest.Builder request) {
        HttpResponse<byte[]> response;
        try {
            response = HTTP.send(request.build(), BodyHandlers.ofByteArray());
        } catch (IOException fault) {
            throw new ApiException("no answer from " + address + ": " + causeOf(fault));
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        if (response.statusCode() / 100 != 2) {
            long seconds = NumberUtils.toLong(
                    response.headers().firstValue("Retry-After").orElse(""));
            throw new ApiException(read(response, Problem.class), Duration.ofSeconds(seconds));
        }
        return response;
    }

    private <T> T read(HttpResponse<byte[]> response, Class<T> type) {
        try {
            return JSON.readValue(response.body(), type);
        } catch (IOException notOurs) {
            throw new ApiException(address + " does not answer as Beckon does (status " + response.statusCode() + ")");
        }
    }

    // The JDK's client gives these two no message.
    private static String causeOf(IOException fault) {
        if (Failure.causeOf(fault, UnresolvedAddressException.class).isPresent()) {
            return "the host is unknown";
        }
        return fault instanceof ConnectException ? "cannot connect" : Failure.describe(fault);
    }
}
