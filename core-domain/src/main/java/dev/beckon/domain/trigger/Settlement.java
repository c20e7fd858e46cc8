package dev.beckon.domain.trigger;

import org.jspecify.annotations.Nullable;

/**
 * The last word on a message or a command.
 *
 * @param accepted whether the agent gets the work
 * @param state what to show on the message; null for a command, and for a message that triggered nothing
 * @param reason set exactly on a refusal: a {@link Reason#code()}, or a reason of the check that passed through
 * @param explanation one English sentence that says why, with no id or name in it
 */
public record Settlement(
        boolean accepted,
        @Nullable TriggerState state,
        @Nullable String reason,
        String explanation) {}
