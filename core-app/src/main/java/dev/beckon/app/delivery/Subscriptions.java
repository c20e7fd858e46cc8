package dev.beckon.app.delivery;

import dev.beckon.app.Caller;
import dev.beckon.app.commands.CommandHandover;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.model.Consumer;
import dev.beckon.app.port.Metrics;
import dev.beckon.app.port.TokenSigner;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.app.runs.Handover;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Opens the streams of events behind long polls and sockets. */
public final class Subscriptions implements AutoCloseable {
    private final Context context;

    /** Starts the threads that serve readers. */
    public Subscriptions(
            UnitOfWork work,
            Hub hub,
            Consumers consumers,
            Handover handover,
            CommandHandover commands,
            TokenSigner signer,
            Metrics metrics,
            Settings settings) {
        ExecutorService threads = Executors.newFixedThreadPool(settings.get(AppKeys.DELIVERY_THREADS), task -> {
            Thread thread = new Thread(task, "delivery");
            thread.setDaemon(true);
            return thread;
        });
        this.context = new Context(
                work, hub, consumers, new Feed(work, handover, commands, signer, metrics, settings), threads, settings);
    }

    /** A stream that the caller must close. Opening a consumer ends its earlier poll or socket, on any node. */
    public Subscription open(Caller caller, Interest interest) {
        String consumer = interest.consumer();
        if (consumer != null) {
            return context.hub.opening(caller.principalId(), () -> claim(caller, consumer, interest));
        }
        View view = context.work.current();
        Gate gate = new Gate(view, caller);
        long after =
                Objects.requireNonNullElse(interest.after(), interest.socket() ? view.headSeq() : view.prunedSeq());
        Consumers.requireRetained(view, after);
        return new Subscription(context, caller, gate, interest, null, after).start();
    }

    /**
     * One page, as soon as there is an event or the wait is over. For a consumer, all that it has not acknowledged
     * comes again: the answer to its last poll may have been lost.
     */
    public CompletableFuture<EventPage> poll(Caller caller, Interest interest, Duration wait) {
        Subscription subscription = open(caller, interest);
        return subscription.next(wait).whenComplete((page, failure) -> subscription.close());
    }

    /** Ends every poll and socket with {@code unavailable}, and accepts no more. */
    @Override
    public void close() {
        context.threads.shutdown();
        context.hub.all().forEach(subscription -> subscription.end(Subscription.stopping()));
    }

    private Subscription claim(Caller caller, String name, Interest interest) {
        context.hub.under(caller.principalId()).forEach(earlier -> earlier.saveIfItHas(name));
        Consumer consumer = context.consumers.claim(caller, name, interest.after());
        Gate gate = new Gate(context.work.latest(), caller);
        return new Subscription(context, caller, gate, interest, consumer, consumer.cursor()).start();
    }

    /** What all subscriptions share. */
    record Context(
            UnitOfWork work, Hub hub, Consumers consumers, Feed feed, ExecutorService threads, Settings settings) {}
}
