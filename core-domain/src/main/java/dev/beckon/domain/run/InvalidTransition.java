package dev.beckon.domain.run;

/** The run's state does not allow what was asked. The message says so in words that a caller may see. */
public final class InvalidTransition extends RuntimeException {
    InvalidTransition(String detail) {
        super(detail, null, false, false);
    }
}
