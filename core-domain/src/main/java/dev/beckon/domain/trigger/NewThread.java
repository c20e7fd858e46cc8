package dev.beckon.domain.trigger;

import org.jspecify.annotations.Nullable;

/**
 * The thread to open for a run, once the check has allowed it.
 *
 * @param <I> your id type
 * @param parentMessageId the triggering message, which also keeps the trigger state
 * @param operatorAgentId the channel's operator, even when a guest answers; null if the channel has none
 */
public record NewThread<I>(
        I channelId, I parentMessageId, @Nullable I operatorAgentId) {

    /** Always empty: the thread gets its title later. */
    public String title() {
        return "";
    }

    /** Always {@code auto}: no person chose the title, so a generated one may replace it. */
    public String titleSource() {
        return "auto";
    }
}
