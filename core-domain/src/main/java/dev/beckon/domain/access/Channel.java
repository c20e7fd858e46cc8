package dev.beckon.domain.access;

import dev.beckon.domain.trigger.ChannelKind;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A channel as every reader may see it. Its behaviour is kept apart, since only some may see that.
 *
 * @param spaceId null in a dm, like the name
 * @param operatorAgentId the effective operator, whether inherited or its own
 * @param mainThreadId null in a forum
 * @param participantIds the people of a dm; null elsewhere
 */
public record Channel(
        UUID id,
        @Nullable UUID spaceId,
        ChannelKind kind,
        @Nullable String name,
        @Nullable UUID mainThreadId,
        @Nullable List<UUID> participantIds,
        OperatorMode operatorMode,
        @Nullable UUID operatorAgentId,
        boolean readOnly,
        boolean archived,
        long version,
        long settingsVersion) {

    /** The next version, with another name. */
    public Channel named(String value) {
        return next(value, operatorMode, operatorAgentId, readOnly, archived);
    }

    /**
     * The next version, with the operator that the mode makes effective.
     *
     * @param own counts in mode {@code agent}
     * @param ofSpace counts in mode {@code inherit}
     */
    public Channel operatedBy(OperatorMode mode, @Nullable UUID own, @Nullable UUID ofSpace) {
        UUID effective = switch (mode) {
            case INHERIT -> ofSpace;
            case NONE -> null;
            case AGENT -> own;
        };
        return next(name, mode, effective, readOnly, archived);
    }

    /** The next version, frozen or thawed. */
    public Channel withReadOnly(boolean value) {
        return next(name, operatorMode, operatorAgentId, value, archived);
    }

    /** The next version, archived for good. */
    public Channel archive() {
        return next(name, operatorMode, operatorAgentId, readOnly, true);
    }

    private Channel next(
            @Nullable String newName, OperatorMode mode, @Nullable UUID operator, boolean frozen, boolean ended) {
        return new Channel(
                id,
                spaceId,
                kind,
                newName,
                mainThreadId,
                participantIds,
                mode,
                operator,
                frozen,
                ended,
                version + 1,
                settingsVersion);
    }

    /** Where a channel's operator comes from. */
    public enum OperatorMode {
        INHERIT,
        NONE,
        AGENT
    }
}
