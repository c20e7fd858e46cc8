package dev.beckon.http.pipeline;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.app.Created;
import dev.beckon.http.document.Operation;
import dev.beckon.http.limits.RateLimited;
import io.javalin.http.Context;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The last stage: writes a use case's result, or the problem that took its place. */
final class Answers {
    private static final Logger LOG = LoggerFactory.getLogger(Answers.class);

    private final ObjectMapper json;

    Answers(ObjectMapper json) {
        this.json = json;
    }

    void succeed(HttpServletResponse response, Operation operation, @Nullable Object result, UUID correlationId) {
        int status = operation.status();
        Object value = result;
        if (result instanceof Created<?> created) {
            value = created.value();
            if (created.replay() != Created.Replay.NONE) {
                response.setHeader("Idempotent-Replay", "true");
                status = created.replay() == Created.Replay.EXISTING ? HttpServletResponse.SC_OK : status;
            }
        }
        if (value == null || value instanceof Verbatim) {
            send(response, status, (Verbatim) value, correlationId);
            return;
        }
        Verbatim body = toJson("application/json", value);
        if (operation.etag() != null) {
            response.setHeader("ETag", "\"" + json.valueToTree(value).requiredAt(operation.etag()) + "\"");
        }
        send(response, status, body, correlationId);
    }

    void fail(Context context, Throwable failure, UUID correlationId) {
        Leftovers.discard(context.req());
        HttpServletResponse response = context.res();
        Problem problem = Problem.of(failure, correlationId);
        if (problem.status() == HttpServletResponse.SC_UNAUTHORIZED) {
            response.setHeader("WWW-Authenticate", "Bearer");
        } else if (problem.status() == HttpServletResponse.SC_SERVICE_UNAVAILABLE) {
            response.setHeader("Retry-After", "1");
        } else if (failure instanceof RateLimited limited) {
            response.setHeader("Retry-After", Long.toString(limited.seconds()));
        }
        send(response, problem.status(), toJson(Problem.MEDIA_TYPE, problem), correlationId);
    }

    Verbatim toJson(String mediaType, Object value) {
        try {
            return new Verbatim(mediaType, json.writeValueAsBytes(value));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void send(HttpServletResponse response, int status, @Nullable Verbatim body, UUID correlationId) {
        response.setStatus(status);
        response.setHeader(CorrelationIds.HEADER, correlationId.toString());
        response.setHeader("Cache-Control", "no-store");
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setContentType(body == null ? null : body.mediaType());
        if (body != null) {
            response.setContentLength(body.bytes().length);
            try {
                response.getOutputStream().write(body.bytes());
            } catch (IOException e) {
                LOG.debug("The client left before its answer");
            }
        }
    }
}
