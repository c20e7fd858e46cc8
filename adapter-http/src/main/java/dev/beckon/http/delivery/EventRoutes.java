package dev.beckon.http.delivery;

import dev.beckon.api.model.Ack;
import dev.beckon.api.model.EventType;
import dev.beckon.api.routes.EventsApi;
import dev.beckon.app.Caller;
import dev.beckon.app.delivery.Consumers;
import dev.beckon.app.delivery.EventPage;
import dev.beckon.app.delivery.Interest;
import dev.beckon.app.delivery.Subscriptions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The event log and consumers, by long poll. */
public final class EventRoutes implements EventsApi<Caller> {
    private final Subscriptions subscriptions;
    private final Consumers consumers;

    /** Calls these use cases. */
    public EventRoutes(Subscriptions subscriptions, Consumers consumers) {
        this.subscriptions = subscriptions;
        this.consumers = consumers;
    }

    @Override
    public CompletableFuture<EventPage> listEvents(
            Caller caller, @Nullable Long after, Integer waitMs, Integer limit, @Nullable List<EventType> types) {
        return subscriptions.poll(
                caller, new Interest(null, after, EventTypes.of(types), limit, false), Duration.ofMillis(waitMs));
    }

    @Override
    public CompletableFuture<EventPage> pollConsumer(
            Caller caller,
            String name,
            @Nullable Long after,
            Integer waitMs,
            Integer limit,
            @Nullable List<EventType> types) {
        return subscriptions.poll(
                caller, new Interest(name, after, EventTypes.of(types), limit, false), Duration.ofMillis(waitMs));
    }

    @Override
    public void acknowledgeEvents(Caller caller, String name, Ack body) {
        consumers.ack(caller, name, body.seq());
    }

    @Override
    public void resetConsumer(Caller caller, String name) {
        consumers.reset(caller, name);
    }
}
