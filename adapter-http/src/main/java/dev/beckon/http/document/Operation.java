package dev.beckon.http.document;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One operation of the document.
 *
 * @param path from the server's root, with parameters in braces
 * @param pointer where the document describes it
 * @param rateClass its {@code x-rate-limit}; without one it has no limit
 * @param body the schema of its request body, if it takes one
 * @param bodyRequired if not, a missing body counts as an empty object
 * @param status of the response that the document lists first
 * @param etag points to the member of the answer that the {@code ETag} quotes
 */
public record Operation(
        String id,
        String method,
        String path,
        String pointer,
        Security security,
        @Nullable String rateClass,
        List<Parameter> parameters,
        @Nullable Shape body,
        boolean bodyRequired,
        int status,
        @Nullable String etag) {

    /** The parameter with this name, if the operation has one. */
    public @Nullable Parameter parameter(String name) {
        for (Parameter parameter : parameters) {
            if (parameter.name().equals(name)) {
                return parameter;
            }
        }
        return null;
    }

    /** Which token an operation asks for. */
    public enum Security {
        /** None. */
        PUBLIC,
        /** That of a person, an agent or an app. */
        PRINCIPAL,
        /** The configured {@code metrics.token}. */
        METRICS;

        static Security of(JsonNode requirement) {
            if (requirement.isMissingNode()) {
                return PUBLIC;
            }
            return requirement.has("metricsToken") ? METRICS : PRINCIPAL;
        }
    }
}
