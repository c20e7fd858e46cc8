package dev.beckon.app.model;

import dev.beckon.domain.access.Channel;
import dev.beckon.domain.trigger.Switches;
import java.util.List;
import java.util.UUID;

/**
 * A channel with what the rules need of its behaviour. It never holds the prompt, and is never shown.
 *
 * @param formerOperatorIds the agents that may still have threads fixed to them here
 */
public record ChannelEntry(
        Channel channel, Switches switches, int historyBackfillLimit, List<UUID> formerOperatorIds) {}
