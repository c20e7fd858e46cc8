package dev.beckon.domain.access;

import java.util.Locale;

/** Why an action is not allowed. The list is closed. */
public enum Denial {
    UNAUTHENTICATED,
    PRINCIPAL_INACTIVE,
    STEP_UP_REQUIRED,
    STEP_UP_NOT_POSSIBLE,
    /** The resource is not visible. A caller is told only that it was not found. */
    NO_GRANT,
    NOT_SELF,
    LEVEL_INSUFFICIENT,
    CAPABILITY_MISSING,
    OWNER_ONLY,
    SUBJECT_KIND_NOT_ALLOWED,
    CHANNEL_READ_ONLY,
    CHANNEL_ARCHIVED,
    RUN_ACTIVE,
    ORIGIN_NOT_HUMAN,
    AGENT_NOT_REACHABLE,
    BILLING_MODE_PERSONAL_NOT_HOLDER,
    TOOL_CLASS_OWNER_ONLY,
    RUN_ACTIVE_OTHER_AGENT;

    /** The name as the API and the audit log show it. */
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }
}
