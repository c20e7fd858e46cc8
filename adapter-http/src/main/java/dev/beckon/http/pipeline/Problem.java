package dev.beckon.http.pipeline;

import dev.beckon.app.Refusal;
import dev.beckon.app.Refusal.Code;
import dev.beckon.domain.text.FieldError;
import dev.beckon.http.limits.RateLimited;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The body of every error (RFC 9457). */
public record Problem(
        String type,
        String title,
        int status,
        Code code,
        UUID correlationId,
        @Nullable String detail,
        @Nullable String reason,
        @Nullable List<FieldError> errors,
        @Nullable Object current) {

    static final String MEDIA_TYPE = "application/problem+json";

    private static final Logger LOG = LoggerFactory.getLogger(Problem.class);

    /** What the caller is told of a failure. One that is no refusal is logged, without its message. */
    public static Problem of(Throwable failure, UUID correlationId) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return of(failure.getCause(), correlationId);
        }
        if (failure instanceof Refusal refusal) {
            return of(status(refusal.code()), refusal, correlationId);
        }
        if (failure instanceof RateLimited) {
            return of(Refusal.of(Code.RATE_LIMITED, String.valueOf(failure.getMessage())), correlationId);
        }
        LOG.error("Request {} failed", correlationId, Scrubbed.copyOf(failure));
        return of(
                Refusal.of(Code.INTERNAL_ERROR, "The server failed. Its log has this correlation id."), correlationId);
    }

    static Problem of(int status, Refusal refusal, UUID correlationId) {
        return new Problem(
                "about:blank",
                HttpStatus.getMessage(status),
                status,
                refusal.code(),
                correlationId,
                refusal.getMessage(),
                refusal.reason(),
                refusal.errors().isEmpty() ? null : refusal.errors(),
                refusal.current());
    }

    /** Without the stored state, which may hold a prompt. */
    @Override
    public String toString() {
        return "Problem[" + code + "]";
    }

    private static int status(Code code) {
        return switch (code) {
            case VALIDATION_FAILED, MALFORMED_REQUEST -> 400;
            case UNAUTHENTICATED, STEP_UP_REQUIRED -> 401;
            case FORBIDDEN, CHANNEL_READ_ONLY, AGENT_INVOCATION_DENIED, INVOCATION_TOKEN_INVALID -> 403;
            case NOT_FOUND -> 404;
            case METHOD_NOT_ALLOWED -> 405;
            case CONFLICT, LAST_OWNER, ALREADY_STARTED, INVALID_STATE_TRANSITION -> 409;
            case RESYNC_REQUIRED -> 410;
            case VERSION_CONFLICT -> 412;
            case PAYLOAD_TOO_LARGE -> 413;
            case UNSUPPORTED_MEDIA_TYPE -> 415;
            case IDEMPOTENCY_KEY_REUSE -> 422;
            case PRECONDITION_REQUIRED -> 428;
            case RATE_LIMITED -> 429;
            case INTERNAL_ERROR -> 500;
            case UNAVAILABLE -> 503;
        };
    }
}
