package dev.beckon.domain.access;

import dev.beckon.domain.trigger.BillingMode;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A person, an agent or an app.
 *
 * @param owner whether a person owns the instance; it counts only as {@link Subject#isOwner()} says
 * @param billingMode set on agents alone, like the tool class and voice input
 * @param credentialHolderId the one person who may use an agent with a personal subscription
 */
public record Principal(
        UUID id,
        Kind kind,
        String handle,
        String displayName,
        Status status,
        boolean owner,
        @Nullable BillingMode billingMode,
        @Nullable UUID credentialHolderId,
        @Nullable ToolClass toolClass,
        @Nullable Boolean voiceInput) {

    /** Whether it is not disabled. */
    public boolean isActive() {
        return status == Status.ACTIVE;
    }

    /** Whether it is a person, who alone may trigger, manage and own. */
    public boolean isPerson() {
        return kind == Kind.USER;
    }

    /** Whether it can keep an instance from being left without an owner. */
    public boolean isActiveOwner() {
        return owner && isActive();
    }

    /** A copy, enabled or disabled. */
    public Principal with(Status value) {
        return new Principal(
                id, kind, handle, displayName, value, owner, billingMode, credentialHolderId, toolClass, voiceInput);
    }

    /** What a principal is. */
    public enum Kind {
        USER,
        AGENT,
        APP
    }

    /** A disabled principal may do nothing, and triggers nothing. */
    public enum Status {
        ACTIVE,
        DISABLED
    }

    /** How far an agent's tools reach. Only owners may invoke one with tools on its host. */
    public enum ToolClass {
        CHAT,
        SCOPED,
        HOST
    }
}
