package dev.beckon.domain.access;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A group of channels.
 *
 * @param operatorAgentId operates the channels that inherit
 */
public record Space(UUID id, String name, @Nullable UUID operatorAgentId, boolean archived, long version) {}
