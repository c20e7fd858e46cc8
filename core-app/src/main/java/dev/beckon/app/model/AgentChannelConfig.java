package dev.beckon.app.model;

import java.util.UUID;

/** What an agent is told of a channel that it operates. */
public record AgentChannelConfig(UUID channelId, UUID spaceId, ChannelBehavior behavior) {}
