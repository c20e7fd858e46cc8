package dev.beckon.app.delivery;

import dev.beckon.app.gate.Gate;
import dev.beckon.app.model.ChannelEntry;
import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.Payload;
import dev.beckon.app.port.View;
import dev.beckon.app.runs.Recheck;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Resource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges which events one reader may get, by the rights of one view. */
final class Receipts {
    private final Gate gate;
    private final Interest interest;
    // By the id of a channel or a thread.
    private final Map<UUID, Boolean> readable = new HashMap<>();
    private List<Event> expected = List.of();

    Receipts(Gate gate, Interest interest) {
        this.gate = gate;
        this.interest = interest;
    }

    /** These are judged next, so the threads that they need can be fetched together. */
    void expect(List<Event> events) {
        expected = events;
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
        UUID threadId = scope.threadId();
        if (threadId == null || !gate.differsByThread(entry(scope))) {
            return false;
        }
        if (!readable.containsKey(threadId)) {
            judgeWithTheExpected(scope);
        }
        return readable.getOrDefault(threadId, false);
    }

    private void judgeWithTheExpected(Event.Scope needed) {
        View view = gate.view();
        Set<UUID> ids = Stream.concat(Stream.of(needed), expected.stream().map(Event::scope))
                .filter(scope -> scope.threadId() != null && gate.differsByThread(entry(scope)))
                .map(Event.Scope::threadId)
                .collect(Collectors.toSet());
        for (ChatThread thread : view.chat().threads(ids)) {
            Channel channel = view.directory().knownChannel(thread.channelId()).channel();
            readable.put(thread.id(), gate.allows(Action.READ, thread.in(channel)));
        }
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
