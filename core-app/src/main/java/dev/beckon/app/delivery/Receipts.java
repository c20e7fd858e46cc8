package dev.beckon.app.delivery;

import dev.beckon.app.gate.Gate;
import dev.beckon.app.model.ChannelEntry;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.Payload;
import dev.beckon.app.runs.Recheck;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Resource;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** Judges which events one reader may get, by the rights of one view. */
final class Receipts {
    private final Gate gate;
    private final Interest interest;
    private final Map<UUID, Boolean> readable = new HashMap<>();

    Receipts(Gate gate, Interest interest) {
        this.gate = gate;
        this.interest = interest;
    }

    /** A consumer's work passes here unchecked, since the unit that records its delivery has the last word. */
    boolean admit(Event event) {
        if (!interest.wants(event.type())
                || (event.audienceId() != null
                        && !event.audienceId().equals(gate.subject().id()))) {
            return false;
        }
        return switch (event.type().receipt()) {
            case READERS -> reads(event.scope());
            case COMMAND ->
                event.payload() instanceof Payload.CommandChanged changed
                        && gate.allows(
                                Action.READ,
                                gate.resource(
                                        changed.command().ownerPrincipalId(),
                                        changed.command().definition()));
            case AUDIENCE -> true;
            case OPERATOR ->
                gate.allows(
                        Action.AGENT_CONFIG_READ,
                        Resource.Place.of(entry(event.scope()).channel()));
            case WORK -> interest.consumer() != null || (event.seq() != 0 && mayStillInvoke(event));
            case NODES -> false;
        };
    }

    private boolean reads(Event.Scope scope) {
        if (readable.computeIfAbsent(
                Objects.requireNonNull(scope.channelId()),
                id -> gate.allows(Action.READ, Resource.Place.of(entry(scope).channel())))) {
            return true;
        }
        Resource.Place place = gate.place(scope.channelId(), scope.threadId());
        return place.fixedOperatorId() != null && gate.allows(Action.READ, place);
    }

    private boolean mayStillInvoke(Event event) {
        return reads(event.scope())
                && Recheck.askToContinue(
                                gate.view(),
                                Objects.requireNonNull(event.actor()).id(),
                                gate.subject().id(),
                                Objects.requireNonNull(event.scope().channelId()))
                        == null;
    }

    private ChannelEntry entry(Event.Scope scope) {
        return gate.view().directory().knownChannel(Objects.requireNonNull(scope.channelId()));
    }
}
