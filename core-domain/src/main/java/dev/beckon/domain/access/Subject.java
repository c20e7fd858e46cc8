package dev.beckon.domain.access;

import dev.beckon.domain.trigger.AgentFacts;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A principal with all that its rights depend on.
 *
 * @param everyone the grants to everyone, which count for people alone
 * @param stepUpUntil until when the last password entry of a session counts; null without a session
 */
public record Subject(
        Principal principal,
        Grants own,
        Grants everyone,
        Proof proof,
        @Nullable Instant stepUpUntil) {

    /** The principal's id. */
    public UUID id() {
        return principal.id();
    }

    /** Whether owner powers apply. A personal token never carries them. */
    public boolean isOwner() {
        return principal.owner() && proof != Proof.TOKEN;
    }

    /** Its rights in a channel or thread, by grants, ownership, a dm's membership and the operator rule. */
    public Rights rightsIn(Resource.Place place, Instant now) {
        Channel channel = place.channel();
        if (channel.participantIds() != null) {
            return channel.participantIds().contains(id()) ? Rights.WRITE : Rights.NONE;
        }
        Rights granted = granted(channel.spaceId(), channel.id(), now);
        boolean operates = id().equals(channel.operatorAgentId()) || id().equals(place.fixedOperatorId());
        return operates ? granted.and(Rights.WRITE) : granted;
    }

    /** Its rights on a space as a whole, by grants and ownership. */
    public Rights rightsOn(Space space, Instant now) {
        return granted(space.id(), null, now);
    }

    /** What the trigger decision needs to know of this agent in that channel. */
    public AgentFacts<UUID> asAgentIn(Channel channel, Instant now) {
        return new AgentFacts<>(
                id(),
                principal.isActive(),
                Objects.requireNonNull(principal.billingMode(), "not an agent"),
                rightsIn(Resource.Place.of(channel), now).has(Level.WRITE),
                Boolean.TRUE.equals(principal.voiceInput()));
    }

    private Rights granted(@Nullable UUID spaceId, @Nullable UUID channelId, Instant now) {
        if (isOwner()) {
            return Rights.ALL;
        }
        Rights rights = own.on(spaceId, channelId, now).heldBy(principal);
        return principal.isPerson() ? rights.and(everyone.on(spaceId, channelId, now)) : rights;
    }

    /** How a principal stands behind a question. */
    public enum Proof {
        /** By a session from its password. */
        SESSION,
        /** By a token. */
        TOKEN,
        /** Not present: Beckon asks about it, as before a delivery. */
        ABSENT
    }
}
