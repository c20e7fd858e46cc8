package dev.beckon.app.delivery;

import dev.beckon.app.commands.Questions;
import dev.beckon.app.config.Settings;
import dev.beckon.app.model.ChannelEntry;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.EventType;
import dev.beckon.app.port.EventLog;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Subject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Wakes the subscriptions of this node that an event may concern, and no others, so that idle readers cost nothing
 * a message. It only narrows: each subscription judges its events by the rights itself.
 */
public final class Hub implements EventLog.Listener {
    // Stands for the instance among the targets of grants.
    private static final UUID INSTANCE = new UUID(0, 0);

    private final Set<Subscription> all = ConcurrentHashMap.newKeySet();
    private final Map<UUID, Set<Subscription>> byKey = new ConcurrentHashMap<>();
    private final Set<Opening> openings = ConcurrentHashMap.newKeySet();
    private final Questions questions;
    private volatile long position;
    private volatile long reached;
    private volatile Set<UUID> agentsWithOffersDue = Set.of();
    private long version = -1;

    /** A hub with no subscriptions. */
    public Hub(Settings settings) {
        this.questions = new Questions(settings);
    }

    @Override
    public void committed(View view, List<Event> events, long upTo) {
        reached = upTo;
        if (view.directory().version() != version || (events.isEmpty() && upTo != position)) {
            version = view.directory().version();
            all.forEach(Subscription::wake);
        }
        Set<UUID> audiences = new HashSet<>();
        Set<Event.Scope> scopes = new HashSet<>();
        for (Event event : events) {
            if (event.audienceId() != null) {
                audiences.add(event.audienceId());
            } else {
                scopes.add(
                        new Event.Scope(event.scope().spaceId(), event.scope().channelId(), null));
            }
        }
        audiences.forEach(id -> under(id).forEach(Subscription::wake));
        scopes.forEach(scope -> near(view, scope).forEach(Subscription::wake));
        position = upTo;
    }

    @Override
    public List<Consumer<Tx>> committing(List<Event> appended) {
        return appended.stream()
                .filter(Feed::isOffer)
                .map(Event::audienceId)
                .distinct()
                .flatMap(agentId -> under(agentId).stream())
                .filter(Subscription::awaitsWork)
                .<Consumer<Tx>>map(subscription -> tx -> subscription.recordEarly(tx, appended))
                .toList();
    }

    @Override
    public void signalled(View view, Event signal) {
        if (questions.hear(signal)) {
            under(signal.audienceId()).forEach(Subscription::wake);
            return;
        }
        if (signal.type() == EventType.CONSUMER_CHANGED) {
            // These first: one that is gone by now has filed its subscription.
            openings.forEach(opening -> opening.hear(signal));
        }
        (signal.audienceId() == null ? near(view, signal.scope()) : under(signal.audienceId()))
                .forEach(subscription -> subscription.signal(signal));
    }

    /** Wakes those for whom time has brought something: an ack timeout, an offer that is due, a session's end. */
    public void tick(View view) {
        Set<UUID> due = view.chat().agentsWithOffersDue(view.now());
        agentsWithOffersDue = due;
        all.forEach(subscription -> subscription.tick(view.now(), due));
    }

    /** How many polls and sockets are open. */
    public int size() {
        return all.size();
    }

    /** Every subscription that an event up to here concerns has been woken. */
    long position() {
        return position;
    }

    /** The events up to here are in this node's memory, and any later one will still wake whom it concerns. */
    long reached() {
        return reached;
    }

    /** The requests for autocomplete that it has heard of. */
    public Questions questions() {
        return questions;
    }

    /** Opens an agent's subscription, and tells it what became of the agent's consumers meanwhile. */
    Subscription opening(UUID agentId, Supplier<Subscription> open) {
        Opening opening = new Opening(agentId);
        openings.add(opening);
        try {
            Subscription opened = open.get();
            opening.heard.forEach(opened::signal);
            return opened;
        } finally {
            openings.remove(opening);
        }
    }

    boolean hasOffersDue(UUID agentId) {
        return agentsWithOffersDue.contains(agentId);
    }

    Set<Subscription> all() {
        return all;
    }

    /** The keys under which a reader is found: itself, and what its own grants name. */
    static Set<UUID> keysOf(Subject reader) {
        Set<UUID> keys = new HashSet<>();
        keys.add(reader.id());
        reader.own().targets().forEach(target -> keys.add(target == null ? INSTANCE : target));
        if (reader.isOwner()) {
            keys.add(INSTANCE);
        }
        return keys;
    }

    /** Moves a subscription from some keys to others, without a moment in which it is under neither. */
    void file(Subscription subscription, Set<UUID> from, Set<UUID> to) {
        for (UUID key : to) {
            byKey.compute(key, (id, found) -> {
                Set<Subscription> set = found == null ? ConcurrentHashMap.newKeySet() : found;
                set.add(subscription);
                return set;
            });
        }
        for (UUID key : from) {
            if (!to.contains(key)) {
                byKey.computeIfPresent(key, (id, set) -> set.remove(subscription) && set.isEmpty() ? null : set);
            }
        }
    }

    private Set<Subscription> near(View view, Event.Scope scope) {
        Set<@Nullable UUID> open = view.directory().grants(null).targets();
        if (scope.channelId() == null) {
            return all;
        }
        ChannelEntry entry = view.directory().knownChannel(scope.channelId());
        Channel channel = entry.channel();
        List<@Nullable UUID> keys = new ArrayList<>(entry.formerOperatorIds());
        if (channel.participantIds() != null) {
            keys.addAll(channel.participantIds());
        } else if (open.contains(null) || open.contains(channel.spaceId()) || open.contains(channel.id())) {
            return all;
        } else {
            Collections.addAll(keys, INSTANCE, channel.spaceId(), channel.id(), channel.operatorAgentId());
        }
        Set<Subscription> found = new HashSet<>();
        keys.forEach(key -> found.addAll(under(key)));
        return found;
    }

    Set<Subscription> under(@Nullable UUID key) {
        return key == null ? Set.of() : byKey.getOrDefault(key, Set.of());
    }

    /** Listens for a consumer between its claim and its filing, when a newer claim would find nobody to end. */
    private static final class Opening {
        private final UUID agentId;
        private final Queue<Event> heard = new ConcurrentLinkedQueue<>();

        Opening(UUID agentId) {
            this.agentId = agentId;
        }

        void hear(Event signal) {
            if (agentId.equals(signal.audienceId())) {
                heard.add(signal);
            }
        }
    }
}
