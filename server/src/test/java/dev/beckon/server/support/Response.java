package dev.beckon.server.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.http.document.Operation;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.util.Optional;

/** What the server answered. */
public record Response(HttpResponse<String> raw) {
    public int status() {
        return raw.statusCode();
    }

    /** The header's value, or null. */
    public String header(String name) {
        return raw.headers().firstValue(name).orElse(null);
    }

    public String text() {
        return raw.body();
    }

    /** The body, or a missing node if it is empty. */
    public JsonNode json() {
        try {
            return Request.JSON.readTree(text());
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The operation of the document that was called, if any. */
    public Optional<Operation> operation() {
        return Conformance.operationOf(raw.request().method(), raw.uri().getRawPath());
    }

    /** Asserts the status and gives the JSON body. */
    public JsonNode expect(int status) {
        assertThat(status()).as("%s", this).isEqualTo(status);
        return json();
    }

    public JsonNode expectProblem(int status, String code) {
        JsonNode problem = expect(status);
        assertThat(problem.path("code").asText()).as("%s", this).isEqualTo(code);
        return problem;
    }

    public JsonNode expectProblem(int status, String code, String reason) {
        JsonNode problem = expectProblem(status, code);
        assertThat(problem.path("reason").asText()).as("%s", this).isEqualTo(reason);
        return problem;
    }

    /** Asserts a 400 with exactly these faults, in any order, each written like {@code "/prompt too_long"}. */
    public JsonNode expectFaults(String... pointersWithCodes) {
        JsonNode problem = expectProblem(400, "validation_failed");
        assertThat(problem.path("errors")
                        .valueStream()
                        .map(fault -> fault.get("pointer").asText() + " "
                                + fault.get("code").asText()))
                .as("%s", this)
                .containsExactlyInAnyOrder(pointersWithCodes);
        return problem;
    }

    @Override
    public String toString() {
        String body = text().substring(0, Math.min(text().length(), 2000));
        return raw.request().method() + " " + raw.uri().getRawPath() + " gave " + status() + " " + body;
    }
}
