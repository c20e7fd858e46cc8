package dev.beckon.server.delivery;

import static org.awaitility.Awaitility.await;

import dev.beckon.api.Json;
import dev.beckon.app.Caller;
import dev.beckon.app.commands.CommandHandover;
import dev.beckon.app.config.Settings;
import dev.beckon.app.delivery.Consumers;
import dev.beckon.app.delivery.Hub;
import dev.beckon.app.delivery.Interest;
import dev.beckon.app.delivery.Subscription;
import dev.beckon.app.delivery.Subscriptions;
import dev.beckon.app.identity.Authentication;
import dev.beckon.app.messages.Posting;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.Message;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.EventLog;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.app.runs.Handover;
import dev.beckon.app.runs.Recheck;
import dev.beckon.app.runs.RunBook;
import dev.beckon.app.runs.Runs;
import dev.beckon.postgres.PostgresStore;
import dev.beckon.server.adapter.CommonMarkText;
import dev.beckon.server.adapter.JwtSigner;
import dev.beckon.server.adapter.PrometheusMetrics;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;

/** The delivery of a further node without its HTTP, where a test can step in between two moves. */
final class BareNode implements UnitOfWork, AutoCloseable {
    final Hub hub;
    final PostgresStore store;
    /** Runs once, after a delivery thread has taken its view. */
    final AtomicReference<Runnable> afterView = new AtomicReference<>();
    /** Runs once, after a unit is durable and before its caller goes on. */
    final AtomicReference<Runnable> afterWrite = new AtomicReference<>();
    /** Runs once, before the hub hears of a commit. */
    final AtomicReference<Runnable> beforeNews = new AtomicReference<>();
    /** The signals that the hub has passed on. */
    final List<Event> signals = new CopyOnWriteArrayList<>();

    /** How many units delivery has handed to the writer. */
    final AtomicInteger submitted = new AtomicInteger();

    /** How far its clock is ahead. */
    final AtomicReference<Duration> ahead = new AtomicReference<>(Duration.ZERO);

    private final TestServer server;
    private final Subscriptions subscriptions;
    private final Posting posting;
    private volatile long heard;

    BareNode(TestServer server) {
        this(server, "event.delivery_threads", "1");
    }

    BareNode(TestServer server, String key, String value) {
        this.server = server;
        Settings settings = Configuration.defaults()
                .with(server.database().keys())
                .with(Map.of("event.delivery_threads", "1"))
                .with(Map.of(key, value))
                .settings();
        hub = new Hub(settings);
        store = new PostgresStore(settings, Json.newMapper(), ahead::get, new Ear(), size -> {});
        PrometheusMetrics metrics = new PrometheusMetrics();
        Recheck recheck = new Recheck(metrics);
        JwtSigner signer = new JwtSigner();
        RunBook book = new RunBook(recheck, metrics, settings);
        posting = new Posting(
                this, new CommonMarkText(), book, new Runs(this, book, settings), metrics, () -> true, settings);
        subscriptions = new Subscriptions(
                this,
                hub,
                new Consumers(this, settings),
                new Handover(this, book, signer, settings),
                new CommandHandover(recheck, settings),
                signer,
                metrics,
                settings);
    }

    Subscription open(String handle, Interest interest) {
        return subscriptions.open(caller(handle), interest);
    }

    /** Alex posts through this node. */
    Message say(UUID threadId, String text) {
        return posting.post(caller("alex"), threadId, new Posting.NewMessage(text, null, Message.Kind.TEXT, null))
                .value();
    }

    /** Returns once its one delivery thread has served all who were waiting for it. */
    void settle() {
        try (Subscription last = open("owner", new Interest(null, 0L, null, 1, true))) {
            last.next().join();
        }
    }

    /** Returns once the hub has heard of every commit so far. */
    void awaitNews() {
        long head = store.current().headSeq();
        await().until(() -> heard >= head);
    }

    private Caller caller(String handle) {
        return new Authentication(store).authenticate(server.as(handle).token(), UUID.randomUUID());
    }

    @Override
    public View current() {
        return store.current();
    }

    @Override
    public View latest() {
        View view = store.latest();
        if (Thread.currentThread().getName().equals("delivery")) {
            once(afterView);
        }
        return view;
    }

    @Override
    public <T> CompletableFuture<T> submit(Needs needs, Function<Tx, T> unit) {
        submitted.incrementAndGet();
        return store.submit(needs, unit);
    }

    @Override
    public <T> T write(Needs needs, Function<Tx, T> unit) {
        T result = store.write(needs, unit);
        once(afterWrite);
        return result;
    }

    @Override
    public <T> T writeDirectory(Function<DirectoryTx, T> unit) {
        return store.writeDirectory(unit);
    }

    @Override
    public void close() {
        subscriptions.close();
        store.close();
    }

    private static void once(AtomicReference<Runnable> hook) {
        Optional.ofNullable(hook.getAndSet(null)).ifPresent(Runnable::run);
    }

    private final class Ear implements EventLog.Listener {
        @Override
        public void committed(View view, List<Event> events, long upTo) {
            once(beforeNews);
            hub.committed(view, events, upTo);
            heard = upTo;
        }

        @Override
        public List<Consumer<Tx>> committing(List<Event> appended) {
            return hub.committing(appended);
        }

        @Override
        public void signalled(View view, Event signal) {
            hub.signalled(view, signal);
            signals.add(signal);
        }
    }
}
