package dev.beckon.server.support;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.http.document.ApiDocument;
import java.net.URI;
import java.util.function.Consumer;

/**
 * Calls the API over real HTTP and holds every response against openapi.yaml.
 *
 * <pre>{@code
 * JsonNode message = alex.post("/threads/{}/messages", thread).json("content_md", "hi").expect(201);
 * sam.get("/messages/{}", message).expectProblem(404, "not_found");
 * }</pre>
 *
 * A path is below /api/v1 unless the document has it at the root. Each {@code {}} takes the next argument; a JSON
 * object stands for its id.
 */
public final class Client {
    private final URI root;
    private final String token;
    private final Consumer<Response> observer;

    /** A client without a token, for a server such as {@code http://127.0.0.1:8080}. */
    public Client(URI root) {
        this(root, null, response -> {});
    }

    private Client(URI root, String token, Consumer<Response> observer) {
        this.root = root;
        this.token = token;
        this.observer = observer;
    }

    /** The same client with this bearer token, or with none for null. */
    public Client as(String token) {
        return new Client(root, token, observer);
    }

    /** The same client and token, for another node or one that has started again. */
    public Client at(URI otherRoot) {
        return new Client(otherRoot, token, observer);
    }

    /** The same client, which also shows every response to the observer. */
    public Client observedBy(Consumer<Response> next) {
        return new Client(root, token, observer.andThen(next));
    }

    public URI root() {
        return root;
    }

    public String token() {
        return token;
    }

    public Request get(String path, Object... arguments) {
        return request("GET", path, arguments);
    }

    public Request post(String path, Object... arguments) {
        return request("POST", path, arguments);
    }

    public Request put(String path, Object... arguments) {
        return request("PUT", path, arguments);
    }

    public Request patch(String path, Object... arguments) {
        return request("PATCH", path, arguments);
    }

    public Request delete(String path, Object... arguments) {
        return request("DELETE", path, arguments);
    }

    public Request request(String method, String path, Object... arguments) {
        String filled = path;
        for (Object argument : arguments) {
            int at = filled.indexOf("{}");
            filled = filled.substring(0, at) + text(argument) + filled.substring(at + 2);
        }
        boolean fromRoot = path.startsWith("/api/")
                || ApiDocument.INSTANCE.operations().stream()
                        .anyMatch(operation -> operation.path().equals(path));
        Request request =
                new Request(method, root.resolve("/") + (fromRoot ? "" : "api/v1/") + filled.substring(1), observer);
        return token == null ? request : request.header("Authorization", "Bearer " + token);
    }

    static String text(Object value) {
        if (value instanceof JsonNode node) {
            return (node.isObject() ? node.required("id") : node).asText();
        }
        return value.toString();
    }
}
