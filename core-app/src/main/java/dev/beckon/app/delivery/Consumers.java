package dev.beckon.app.delivery;

import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.model.Consumer;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.ChatLists;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.text.FieldError;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The durable cursors of agents. */
public final class Consumers {
    private final UnitOfWork work;
    private final int maxConsumers;

    /** Takes the number of names that an agent may have from the settings. */
    public Consumers(UnitOfWork work, Settings settings) {
        this.work = work;
        this.maxConsumers = settings.get(AppKeys.MAX_CONSUMERS);
    }

    /** Acknowledges all up to a {@code seq}. An older one changes nothing. */
    public void ack(Caller caller, String name, long seq) {
        change(caller, name, (tx, found) -> acknowledged(tx, found.orElseThrow(Refusal::notFound), seq, "/seq"));
    }

    /** Puts a consumer where a new one would start, and ends its poll or socket. */
    public void reset(Caller caller, String name) {
        change(
                caller,
                name,
                (tx, found) ->
                        fresh(tx, caller, name, found.map(Consumer::epoch).orElse(0L) + 1));
    }

    /** Takes a consumer over for a new poll or socket, and makes it if it is new. */
    Consumer claim(Caller caller, String name, @Nullable Long after) {
        return change(caller, name, (tx, found) -> {
            Consumer consumer =
                    found.orElseGet(() -> fresh(tx, caller, name, 0)).claimed();
            requireRetained(tx, after == null ? consumer.cursor() : Math.max(after, consumer.cursor()));
            return after == null ? consumer : acknowledged(tx, consumer, after, "/after");
        });
    }

    /** Saves how far a poll or socket has come, unless it was replaced. It is read when the unit runs. */
    CompletableFuture<Boolean> save(Consumer claimed, Supplier<Consumer> progress) {
        return work.submit(Needs.consumer(claimed.agentId(), claimed.name()), tx -> {
            Consumer reached = progress.get();
            tx.rows()
                    .consumer(claimed.agentId(), claimed.name())
                    .filter(stored -> stored.epoch() == claimed.epoch())
                    .ifPresent(stored -> tx.put(stored.advanced(reached.cursor(), reached.furthest())));
            return true;
        });
    }

    /** Refuses a position whose events are gone, or that this log has never had. */
    static void requireRetained(View view, long seq) {
        if (seq < view.prunedSeq() || seq > view.headSeq()) {
            throw Refusal.of(
                    Refusal.Code.RESYNC_REQUIRED,
                    "This position is not in the event log. Read the current state again; a consumer must be reset.");
        }
    }

    private Consumer change(Caller caller, String name, BiFunction<Tx, Optional<Consumer>, Consumer> change) {
        return work.write(Needs.consumer(caller.principalId(), name), tx -> {
            Gate gate = new Gate(tx, caller);
            gate.require(Action.EVENTS_CONSUME);
            Consumer changed = change.apply(tx, tx.rows().consumer(caller.principalId(), name));
            tx.put(changed);
            gate.journal()
                    .signal(
                            EventType.CONSUMER_CHANGED,
                            Event.Scope.INSTANCE,
                            Ref.INSTANCE,
                            caller.principalId(),
                            new Payload.OfConsumer(changed));
            return changed;
        });
    }

    private static Consumer acknowledged(View view, Consumer consumer, long seq, String pointer) {
        if (seq > view.headSeq()) {
            throw Refusal.invalid(pointer, FieldError.Code.TOO_LARGE, "No event has this seq yet.");
        }
        return consumer.advanced(seq, 0);
    }

    private Consumer fresh(View view, Caller caller, String name, long epoch) {
        ChatLists.ConsumerStart start = view.chat().consumerStart(caller.principalId(), name);
        if (start.others() >= maxConsumers) {
            throw Refusal.invalid(
                    "/name",
                    FieldError.Code.LIMIT_REACHED,
                    "An agent may have " + maxConsumers + " consumers; use one of their names again.");
        }
        long cursor =
                start.oldestOffer() == null ? start.furthest() : Math.min(start.furthest(), start.oldestOffer() - 1);
        return new Consumer(caller.principalId(), name, Math.max(cursor, view.prunedSeq()), 0, epoch, List.of());
    }
}
