package dev.beckon.http.delivery;

import dev.beckon.http.pipeline.Problem;
import java.util.Locale;

/** Why the gateway closes a socket. Codes below 4000 are those of the WebSocket protocol. */
enum CloseCode {
    REFUSED(1008),
    SERVER_ERROR(1011),
    TRY_AGAIN_LATER(1013),
    UNDECODABLE(4002),
    NOT_IDENTIFIED(4003),
    BAD_CREDENTIALS(4004),
    RESYNC_REQUIRED(4010),
    REVOKED(4012),
    SLOW_READER(4014),
    REPLACED(4015);

    private final int number;

    CloseCode(int number) {
        this.number = number;
    }

    /** The code that goes with a problem, on a socket that was {@code ready} or not yet. */
    static CloseCode of(Problem problem, boolean ready) {
        return switch (problem.code()) {
            case MALFORMED_REQUEST, VALIDATION_FAILED -> UNDECODABLE;
            case UNAUTHENTICATED -> ready ? REVOKED : BAD_CREDENTIALS;
            case CONFLICT -> "replaced".equals(problem.reason()) ? REPLACED : REFUSED;
            case RESYNC_REQUIRED -> RESYNC_REQUIRED;
            case RATE_LIMITED, UNAVAILABLE -> TRY_AGAIN_LATER;
            case INTERNAL_ERROR -> SERVER_ERROR;
            default -> REFUSED;
        };
    }

    int number() {
        return number;
    }

    String reason() {
        return name().toLowerCase(Locale.ROOT);
    }
}
