package dev.beckon.server.client;

import dev.beckon.api.model.FieldCode;
import dev.beckon.api.model.FieldError;
import dev.beckon.api.model.Problem;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/** A request that got a refusal, or no answer from Beckon at all. Its message is one line without credentials. */
public final class ApiException extends RuntimeException {
    private final int status;
    private final List<FieldError> errors;
    private final Duration retryAfter;

    /** No answer, or one that is not Beckon's, such as a proxy's error page. */
    ApiException(String line) {
        super(line);
        status = 0;
        errors = List.of();
        retryAfter = Duration.ZERO;
    }

    ApiException(Problem problem, Duration retryAfter) {
        super(describe(problem));
        this.status = problem.status();
        this.errors = errorsOf(problem);
        this.retryAfter = retryAfter;
    }

    /** The status of Beckon's answer, or 0 if there was none. */
    public int status() {
        return status;
    }

    /** Whether the same request may succeed later. */
    public boolean isTransient() {
        return status == 0 || status == 429 || status >= 500;
    }

    boolean isTooLong() {
        return status == 413 || errors.stream().anyMatch(error -> error.code() == FieldCode.TOO_LONG);
    }

    Duration retryAfter() {
        return retryAfter;
    }

    private static List<FieldError> errorsOf(Problem problem) {
        return Objects.requireNonNullElse(problem.errors(), List.of());
    }

    private static String describe(Problem problem) {
        String fields = errorsOf(problem).stream()
                .map(error -> " " + error.pointer() + ": "
                        + Objects.requireNonNullElse(error.detail(), lowerCase(error.code())))
                .collect(Collectors.joining());
        return "%s%s (%d %s%s)"
                .formatted(
                        Objects.requireNonNullElse(problem.detail(), problem.title()),
                        fields,
                        problem.status(),
                        lowerCase(problem.code()),
                        problem.reason() == null ? "" : ", " + problem.reason());
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
