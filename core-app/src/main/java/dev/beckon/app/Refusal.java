package dev.beckon.app;

import dev.beckon.domain.text.FieldError;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A request that is not carried out, with all that the caller may be told. Thrown inside a unit of work, it drops
 * that unit's writes. Its message is the problem's detail and never repeats a submitted value.
 */
public final class Refusal extends RuntimeException {
    /** The most faulty fields in one refusal: enough to mend any honest request, and few enough to answer any other. */
    public static final int MOST_ERRORS = 100;

    private final Code code;
    private final @Nullable String reason;
    private final List<FieldError> errors;
    private final @Nullable Object current;

    private Refusal(
            Code code, @Nullable String reason, String detail, List<FieldError> errors, @Nullable Object current) {
        // No stack trace: a refusal is an answer, and an unknown id must cost the same as a hidden one.
        super(detail, null, false, false);
        this.code = code;
        this.reason = reason;
        this.errors = errors.stream().limit(MOST_ERRORS).toList();
        this.current = current;
    }

    /** A refusal whose code says enough. */
    public static Refusal of(Code code, String detail) {
        return new Refusal(code, null, detail, List.of(), null);
    }

    /** A refusal with a reason that programs can act on. */
    public static Refusal of(Code code, String reason, String detail) {
        return new Refusal(code, reason, detail, List.of(), null);
    }

    /** A refusal whose reason is the constant's name in lower case. */
    public static Refusal of(Code code, Enum<?> reason, String detail) {
        return of(code, reason.name().toLowerCase(Locale.ROOT), detail);
    }

    /** The one answer for what does not exist and for what the caller may not see. */
    public static Refusal notFound() {
        return of(Code.NOT_FOUND, "It does not exist, or you may not see it.");
    }

    /** Names the faulty fields, up to {@link #MOST_ERRORS}. */
    public static Refusal invalid(List<FieldError> errors) {
        return new Refusal(Code.VALIDATION_FAILED, null, "The request has faulty fields.", errors, null);
    }

    /** Names one faulty field. */
    public static Refusal invalid(String pointer, FieldError.Code code, String detail) {
        return invalid(List.of(FieldError.of(pointer, code, detail)));
    }

    /** Throws unless the list is empty. */
    public static void unlessValid(List<FieldError> errors) {
        if (!errors.isEmpty()) {
            throw invalid(errors);
        }
    }

    /** The caller's {@code If-Match} is not the stored version; it gets the stored state to merge with. */
    public static Refusal versionConflict(Object current) {
        return new Refusal(Code.VERSION_CONFLICT, null, "It has changed since you read it.", List.of(), current);
    }

    /** The kind of refusal. */
    public Code code() {
        return code;
    }

    /** The closed reason in lower case, where the code has several. */
    public @Nullable String reason() {
        return reason;
    }

    /** The faulty fields; empty for any code but {@link Code#VALIDATION_FAILED}. */
    public List<FieldError> errors() {
        return errors;
    }

    /** The stored state, with {@link Code#VERSION_CONFLICT}. */
    public @Nullable Object current() {
        return current;
    }

    /** The problem codes. The API shows their names in lower case. */
    public enum Code {
        VALIDATION_FAILED,
        MALFORMED_REQUEST,
        UNAUTHENTICATED,
        STEP_UP_REQUIRED,
        FORBIDDEN,
        CHANNEL_READ_ONLY,
        AGENT_INVOCATION_DENIED,
        INVOCATION_TOKEN_INVALID,
        NOT_FOUND,
        METHOD_NOT_ALLOWED,
        CONFLICT,
        LAST_OWNER,
        ALREADY_STARTED,
        INVALID_STATE_TRANSITION,
        RESYNC_REQUIRED,
        VERSION_CONFLICT,
        PAYLOAD_TOO_LARGE,
        UNSUPPORTED_MEDIA_TYPE,
        IDEMPOTENCY_KEY_REUSE,
        PRECONDITION_REQUIRED,
        RATE_LIMITED,
        INTERNAL_ERROR,
        UNAVAILABLE
    }
}
