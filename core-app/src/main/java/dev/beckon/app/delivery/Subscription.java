package dev.beckon.app.delivery;

import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.model.Consumer;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.PrincipalRef;
import dev.beckon.app.port.EventLog;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.View;
import dev.beckon.app.runs.Ticket;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One reader's stream of events. The reader pulls a page at a time, so a slow one holds one page and delays nobody;
 * while it waits it holds no thread and no connection to the database.
 *
 * <p>It ends with a {@link Refusal}: {@code unauthenticated} once the credential is revoked, {@code conflict} when a
 * newer poll or socket takes its consumer, {@code resync_required} or {@code unavailable}.
 */
public final class Subscription implements AutoCloseable {
    private final Subscriptions.Context context;
    private final Caller caller;
    private final Interest interest;
    private final @Nullable Consumer claimed;
    private final PrincipalRef principal;
    private final long headSeq;
    private final Cursor cursor;
    private final Pump pump;
    private final Signals signals;
    private final EarlyTickets early;
    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    // Guarded by this.

    private Set<UUID> keys = Set.of();
    private @Nullable CompletableFuture<EventPage> wanted;

    private volatile boolean impatient;
    private volatile boolean caughtUp;
    private volatile boolean offersDue;
    private volatile Instant checkAt = Instant.MAX;
    private long filedVersion = -1;

    Subscription(
            Subscriptions.Context context,
            Caller caller,
            Gate gate,
            Interest interest,
            @Nullable Consumer claimed,
            long after) {
        this.context = context;
        this.caller = caller;
        this.interest = interest;
        this.claimed = claimed;
        this.early = new EarlyTickets(context.settings());
        this.signals = new Signals(interest.limit());
        this.principal = PrincipalRef.of(gate.subject().principal());
        this.headSeq = gate.view().headSeq();
        this.cursor = new Cursor(context.consumers(), claimed, after, context.settings());
        // The hub would have woken a parked one for any event of its own, so all up to the hub's position can be
        // skipped.
        this.pump = new Pump(
                context.threads(), this::step, () -> cursor.skipTo(context.hub().position()));
        this.offersDue = claimed != null && context.hub().hasOffersDue(caller.principalId());
        file(gate);
    }

    Subscription start() {
        context.hub().all().add(this);
        if (ended.isDone()) {
            // It was replaced as soon as it was filed.
            context.hub().all().remove(this);
        }
        return this;
    }

    /** Who is reading. */
    public PrincipalRef principal() {
        return principal;
    }

    /** The head of the log when it was opened. */
    public long headSeq() {
        return headSeq;
    }

    /** The next page, once it has an event. Ask for one at a time. */
    public CompletableFuture<EventPage> next() {
        CompletableFuture<EventPage> page = new CompletableFuture<>();
        synchronized (this) {
            if (ended.isDone()) {
                return ended.thenApply(closed -> {
                    throw stopping();
                });
            }
            wanted = page;
        }
        wake();
        return page;
    }

    /** The next page, which is empty if nothing comes in time. */
    CompletableFuture<EventPage> next(Duration wait) {
        impatient = wait.isZero();
        CompletableFuture<EventPage> page = next();
        CompletableFuture<Boolean> timer =
                new CompletableFuture<Boolean>().completeOnTimeout(true, wait.toMillis(), TimeUnit.MILLISECONDS);
        var unused = timer.thenRun(() -> {
            impatient = true;
            wake();
        });
        return page.whenComplete((result, failure) -> timer.cancel(false));
    }

    /** Acknowledges all up to a {@code seq}, without waiting. What has not been sent cannot be acknowledged. */
    public void ack(long seq) {
        boolean wasFull = cursor.acknowledge(
                Math.min(seq, cursor.furthest()), context.work().latest().now());
        cursor.save();
        if (wasFull) {
            wake();
        }
    }

    /** Completes on {@link #close()}, and fails with the refusal that ends it, even while no page is asked for. */
    public CompletableFuture<Void> ended() {
        return ended;
    }

    @Override
    public void close() {
        end(null);
    }

    static Refusal stopping() {
        return Refusal.of(Refusal.Code.UNAVAILABLE, "The server is stopping; connect again.");
    }

    void end(@Nullable RuntimeException failure) {
        if (!(failure == null ? ended.complete(null) : ended.completeExceptionally(failure))) {
            return;
        }
        CompletableFuture<EventPage> page;
        synchronized (this) {
            page = wanted;
            wanted = null;
            context.hub().file(this, keys, Set.of());
        }
        context.hub().all().remove(this);
        cursor.save();
        if (page != null) {
            page.completeExceptionally(failure == null ? stopping() : failure);
        }
    }

    void signal(Event signal) {
        if (signal.payload() instanceof Payload.OfConsumer changed) {
            consumerChanged(changed.consumer(), signal.occurredAt());
        } else if (interest.wants(signal.type()) && (interest.socket() || signal.audienceId() != null)) {
            signals.add(signal);
            wake();
        }
    }

    /** Whether it is a consumer that would send new work at once. */
    synchronized boolean awaitsWork() {
        return claimed != null && wanted != null && caughtUp;
    }

    /** Records the delivery of the work among a transaction's events, as far as the next page has room for them. */
    void recordEarly(Tx tx, List<Event> appended) {
        Gate gate = new Gate(tx, caller);

        appended.stream()
                .filter(new Receipts(gate, interest)::admit)
                .limit(Math.max(0, room() - early.size()))
                .filter(Feed::isOffer)
                .forEach(event ->
                        context.feed().record(gate, interest, event).ifPresent(ticket -> early.add(tx, event, ticket)));
    }

    void tick(Instant now, Set<UUID> agentsWithOffersDue) {
        if (claimed != null && agentsWithOffersDue.contains(caller.principalId())) {
            offersDue = true;
        }
        cursor.saveIfSent();
        if (offersDue || cursor.isOverdue(now) || !now.isBefore(checkAt)) {
            wake();
        }
    }

    void wake() {
        try {
            pump.wake();
        } catch (RejectedExecutionException shutDown) {
            end(stopping());
        }
    }

    /** Saves its progress now if it has that consumer, which is about to be taken over. */
    void saveIfItHas(String consumer) {
        if (consumer.equals(interest.consumer())) {
            cursor.save();
        }
    }

    private void consumerChanged(Consumer changed, Instant at) {
        if (claimed == null || !claimed.name().equals(changed.name())) {
            return;
        }
        if (changed.epoch() > claimed.epoch()) {
            end(Refusal.of(
                    Refusal.Code.CONFLICT, "replaced", "A newer poll, socket or reset has taken over this consumer."));
        } else if (changed.epoch() == claimed.epoch() && cursor.acknowledge(changed.cursor(), at)) {
            wake();
        }
    }

    private boolean step() {
        CompletableFuture<EventPage> page;
        synchronized (this) {
            page = wanted;
        }
        try {
            return !ended.isDone() && fill(page);
        } catch (RuntimeException failure) {
            end(failure);
            return false;
        } catch (Error failure) {
            // Else the pump would count as running for good, and the socket stay open and silent.
            end(new IllegalStateException(failure));
            return false;
        }
    }

    /** Fills the page if there is anything for it, and says whether the whole log has been looked at. */
    private boolean fill(@Nullable CompletableFuture<EventPage> page) {
        long reached = context.hub().reached();
        View view = context.work().latest();
        Gate gate = new Gate(view, caller);
        if (view.directory().version() != filedVersion) {
            // Look again with a view from after the filing, so that no event falls between the two.
            file(gate);
            wake();
            return false;
        }
        // A socket can wait until this node has loaded another's events, instead of asking the database itself.
        long end = interest.socket() ? Math.min(view.headSeq(), reached) : view.headSeq();
        Map<Long, Ticket> recorded = early.take(view, caller.principalId(), end);
        if (page == null) {
            return false;
        }
        Receipts receipts = new Receipts(gate, interest);
        long after = cursor.position(view.now());
        int room = room();
        List<Event> events = new ArrayList<>(admitted(signals.take()));
        if (claimed != null && interest.wants(EventType.COMMAND_AUTOCOMPLETE_REQUESTED)) {
            events.addAll(context.hub().questions().take(claimed.agentId(), claimed.name()));
        }
        if (offersDue && room > 0) {
            offersDue = false;
            List<Event> again = context.feed().offersDue(gate, receipts, interest, after, room);
            events.addAll(again);
            room -= again.size();
        }
        EventLog.Slice fresh = context.feed().scan(gate, receipts, after, end, room);
        events.addAll(fresh.events());
        List<Envelope> envelopes =
                context.feed().wrap(view, caller, interest, events, recorded, Math.max(after, cursor.furthest()));
        cursor.sending(
                envelopes.stream()
                        .map(Envelope::seq)
                        .filter(seq -> seq != null && seq > after)
                        .toList(),
                fresh.upTo(),
                view.now());
        caughtUp = fresh.upTo() >= end;
        if (!envelopes.isEmpty() || (impatient && caughtUp)) {
            synchronized (this) {
                wanted = null;
            }
            page.complete(new EventPage(envelopes, fresh.upTo(), view.headSeq()));
        } else if (!caughtUp && cursor.room() > 0) {
            wake();
        }
        if (!view.now().isBefore(checkAt)) {
            cursor.save();
            file(gate);
        }
        return caughtUp;
    }

    private int room() {
        return Math.min(interest.limit(), cursor.room());
    }

    /** A signal can be newer than the view of its step, so it is judged by one from after its arrival. */
    private List<Event> admitted(List<Event> taken) {
        if (taken.isEmpty()) {
            return taken;
        }
        Receipts receipts = new Receipts(new Gate(context.work().latest(), caller), interest);
        return taken.stream().filter(receipts::admit).toList();
    }

    private synchronized void file(Gate gate) {
        if (ended.isDone()) {
            return;
        }
        Set<UUID> now = Hub.keysOf(gate.subject());
        context.hub().file(this, keys, now);
        keys = now;
        filedVersion = gate.view().directory().version();
        // An idle socket must notice the end of its session, and move its cursor before retention passes it.
        Instant refresh = gate.view()
                .now()
                .plus(context.settings().get(AppKeys.EVENT_RETENTION).dividedBy(4));
        Instant expiry = gate.credential().expiresAt();
        checkAt = expiry != null && expiry.isBefore(refresh) ? expiry : refresh;
    }
}
