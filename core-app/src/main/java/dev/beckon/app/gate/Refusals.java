package dev.beckon.app.gate;

import dev.beckon.app.Refusal;
import dev.beckon.app.Refusal.Code;
import dev.beckon.domain.access.Denial;

/** What a caller is told of a denial. */
public final class Refusals {
    private Refusals() {}

    /** The refusal of any action. */
    public static Refusal of(Denial denial) {
        return switch (denial) {
            case NO_GRANT -> Refusal.notFound();
            case UNAUTHENTICATED, PRINCIPAL_INACTIVE -> Refusal.of(Code.UNAUTHENTICATED, why(denial));
            case STEP_UP_REQUIRED -> Refusal.of(Code.STEP_UP_REQUIRED, why(denial));
            case CHANNEL_READ_ONLY -> Refusal.of(Code.CHANNEL_READ_ONLY, why(denial));
            case CHANNEL_ARCHIVED -> Refusal.of(Code.CHANNEL_READ_ONLY, denial, why(denial));
            default -> Refusal.of(Code.FORBIDDEN, denial, why(denial));
        };
    }

    /** The refusal of the caller's own attempt to invoke an agent. */
    public static Refusal ofInvocation(Denial denial) {
        Refusal plain = of(denial);
        return plain.code() == Code.FORBIDDEN ? Refusal.of(Code.AGENT_INVOCATION_DENIED, denial, why(denial)) : plain;
    }

    private static String why(Denial denial) {
        return switch (denial) {
            case UNAUTHENTICATED, PRINCIPAL_INACTIVE, NO_GRANT -> "The token is unknown, has expired or was revoked.";
            case STEP_UP_REQUIRED -> "Enter your password again with POST /api/v1/auth/step-up, then repeat this.";
            case STEP_UP_NOT_POSSIBLE -> "This needs a session from a password; a token cannot do it.";
            case NOT_SELF -> "It belongs to somebody else.";
            case LEVEL_INSUFFICIENT -> "Your level here is too low for this.";
            case CAPABILITY_MISSING -> "This needs manage here.";
            case OWNER_ONLY -> "Only an owner who is signed in with a password may do this.";
            case SUBJECT_KIND_NOT_ALLOWED -> "This is not open to a caller like you.";
            case CHANNEL_READ_ONLY -> "The channel is read-only.";
            case CHANNEL_ARCHIVED -> "The channel is archived.";
            case RUN_ACTIVE -> "A run is active in this thread; wait for it or stop it.";
            case ORIGIN_NOT_HUMAN -> "Only people can invoke an agent.";
            case AGENT_NOT_REACHABLE -> "The agent is disabled, or is neither the operator nor an allowed guest here.";
            case BILLING_MODE_PERSONAL_NOT_HOLDER ->
                "The agent runs on a personal subscription, which only its holder may use.";
            case TOOL_CLASS_OWNER_ONLY -> "The agent has tools on its host, so only an owner may invoke it.";
            case RUN_ACTIVE_OTHER_AGENT -> "Another agent has an active run in this thread.";
        };
    }
}
