package dev.beckon.app.delivery;

import dev.beckon.app.Caller;
import dev.beckon.app.commands.CommandHandover;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.EventLog;
import dev.beckon.app.port.Metrics;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.TokenSigner;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.Units;
import dev.beckon.app.port.View;
import dev.beckon.app.runs.Handover;
import dev.beckon.app.runs.Ticket;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.run.Offer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the next events for a reader, and puts tokens on a consumer's work. */
final class Feed {
    private final UnitOfWork work;
    private final Handover handover;
    private final CommandHandover commands;
    private final TokenSigner signer;
    private final Metrics metrics;
    private final int pageMaxBytes;

    Feed(
            UnitOfWork work,
            Handover handover,
            CommandHandover commands,
            TokenSigner signer,
            Metrics metrics,
            Settings settings) {
        this.work = work;
        this.handover = handover;
        this.commands = commands;
        this.signer = signer;
        this.metrics = metrics;
        this.pageMaxBytes = settings.get(AppKeys.PAGE_MAX_BYTES);
    }

    /** Up to that many admitted events after a position. It stops short of its end only if the page is full. */
    EventLog.Slice scan(Gate gate, Receipts receipts, long after, long end, int most) {
        View view = gate.view();
        Consumers.requireRetained(view, after);
        List<Event> found = new ArrayList<>();
        long position = after;
        long bytes = 0;
        while (position < end && most > 0) {
            // If the first load does not fill the page, few events are for this reader.
            EventLog.Slice slice =
                    view.events().after(position, gate.subject().id(), position == after ? most : Integer.MAX_VALUE);
            receipts.expect(slice.events());
            for (Event event : slice.events()) {
                if (receipts.admit(event)) {
                    found.add(event);
                    bytes += event.weight();
                    if (found.size() == most || bytes >= pageMaxBytes) {
                        return new EventLog.Slice(found, event.seq());
                    }
                }
            }
            position = slice.upTo();
        }
        return new EventLog.Slice(found, position);
    }

    /** Work behind the consumer's position that nobody took while its last token lived. */
    List<Event> offersDue(Gate gate, Receipts receipts, Interest interest, long upTo, int most) {
        View view = gate.view();
        List<Long> seqs =
                view.chat().runsWithOffersDue(gate.subject().id(), interest::wants, upTo, view.now(), most).stream()
                        .flatMap(run -> run.openOffers().stream())
                        .filter(offer -> offer.seq() <= upTo && !offer.dueAt().isAfter(view.now()))
                        .map(Offer::seq)
                        .sorted()
                        .toList();
        return seqs.isEmpty()
                ? List.of()
                : view.events().at(seqs).stream()
                        .filter(receipts::admit)
                        .limit(most)
                        .toList();
    }

    /**
     * Wraps the events. A consumer's work is checked again and recorded first, and left out if it is refused or gone.
     *
     * @param recorded the tickets, by {@code seq}, of the work for which that is done already
     */
    List<Envelope> wrap(
            View view,
            Caller caller,
            Interest interest,
            List<Event> events,
            Map<Long, Ticket> recorded,
            long seenUpTo) {
        boolean consumer = interest.consumer() != null;
        Predicate<Event> needsToken = event -> consumer && event.type().receipt() == EventType.Receipt.WORK;
        Iterator<Optional<Ticket>> tickets = Units.each(
                        work,
                        events.stream()
                                .filter(event -> needsToken.test(event) && !recorded.containsKey(event.seq()))
                                .toList(),
                        event -> needs(event, interest.consumer()),
                        (tx, event) -> record(new Gate(tx, caller), interest, event))
                .iterator();
        List<Envelope> envelopes = new ArrayList<>(events.size());
        for (Event event : events) {
            boolean again = consumer && event.seq() != 0 && event.seq() <= seenUpTo;
            if (!needsToken.test(event)) {
                envelopes.add(Envelope.of(event, null, again));
                continue;
            }
            Optional.ofNullable(recorded.get(event.seq())).or(tickets::next).ifPresent(ticket -> {
                envelopes.add(Envelope.of(event, ticket.sign(signer), again));
                metrics.delivered(Duration.between(event.occurredAt(), view.now()));
            });
        }
        return envelopes;
    }

    /** Checks a consumer's work again and records its delivery, in a unit of work. Empty if it is not to be sent. */
    Optional<Ticket> record(Gate gate, Interest interest, Event event) {
        gate.require(Action.EVENTS_CONSUME);
        Tx tx = gate.journal().tx();
        return isOffer(event)
                ? handover.deliver(tx, event)
                : commands.deliver(tx, event, Objects.requireNonNull(interest.consumer()));
    }

    /** Whether it is a run's invocation or follow-up, whose delivery can be recorded twice without harm. */
    static boolean isOffer(Event event) {
        return event.type().receipt() == EventType.Receipt.WORK
                && event.resource().kind() == Ref.Kind.RUN;
    }

    private static Needs needs(Event event, @Nullable String consumer) {
        return isOffer(event)
                ? Needs.run(Objects.requireNonNull(event.resource().id()))
                : Needs.consumer(Objects.requireNonNull(event.audienceId()), Objects.requireNonNull(consumer));
    }
}
