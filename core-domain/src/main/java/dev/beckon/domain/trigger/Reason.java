package dev.beckon.domain.trigger;

import java.util.Locale;

/** Why a message or a command is refused at acceptance. The last three come only from {@link Triggers#settle}. */
public enum Reason {
    MULTIPLE_AGENTS_MENTIONED,
    AGENT_NOT_ALLOWED_HERE,
    NO_TRIGGER_RIGHT,
    VOICE_UNSUPPORTED,
    RUN_ACTIVE_OTHER_AGENT,
    RUN_ACTIVE,
    AGENT_DISABLED,
    BILLING_MODE_PERSONAL_NOT_HOLDER,
    PROJECT_NOT_READY;

    private final String code = name().toLowerCase(Locale.ROOT);

    /** The name in lower case, as in {@link Settlement#reason()}. */
    public String code() {
        return code;
    }
}
