package dev.beckon.bench;

import dev.beckon.api.Json;
import dev.beckon.app.config.Settings;
import dev.beckon.app.delivery.Hub;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.Dispatch;
import dev.beckon.app.model.Message;
import dev.beckon.app.model.PrincipalRef;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.Tx;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.behavior.Behavior;
import dev.beckon.domain.trigger.ChannelKind;
import dev.beckon.domain.trigger.Origin;
import dev.beckon.domain.trigger.Outcome;
import dev.beckon.domain.trigger.Step;
import dev.beckon.postgres.Migrations;
import dev.beckon.postgres.PostgresStore;
import dev.beckon.postgres.sql.DatabaseKeys;
import dev.beckon.server.config.Configuration;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What the one head row allows: the writer alone, in this JVM, with no HTTP and no delivery. */
final class CeilingJob implements Job {

    @Override
    public void run(Lab lab) throws SQLException {
        Settings settings = Configuration.defaults()
                .with(DatabaseKeys.URL, lab.newDatabase())
                .settings();
        Migrations.apply(settings);
        try (PostgresStore store =
                new PostgresStore(settings, Json.newMapper(), () -> Duration.ZERO, new Hub(settings), size -> {})) {
            Principal author = new Principal(
                    UUID.randomUUID(),
                    Principal.Kind.USER,
                    "alex",
                    "Alex",
                    Principal.Status.ACTIVE,
                    true,
                    null,
                    null,
                    null,
                    null);
            Channel channel = new Channel(
                    UUID.randomUUID(),
                    null,
                    ChannelKind.DM,
                    null,
                    UUID.randomUUID(),
                    List.of(author.id()),
                    Channel.OperatorMode.NONE,
                    null,
                    false,
                    false,
                    1,
                    1);
            store.writeDirectory(tx -> {
                tx.change().add(channel, Behavior.initial(0));
                return true;
            });
            Dispatch dispatch =
                    new Dispatch(Outcome.NONE, Step.DIRECT_MESSAGE, null, Chat.TEXT.substring(120), null, null, null);
            Function<Tx, Message> unit = tx -> {
                Journal journal = new Journal(tx, author, tx.newId());
                return journal.save(new Message(
                        tx.newId(),
                        journal.nextSeq(),
                        channel.mainThreadId(),
                        channel.id(),
                        PrincipalRef.of(author),
                        Origin.HUMAN,
                        Message.Kind.TEXT,
                        Chat.TEXT,
                        List.of(),
                        null,
                        dispatch,
                        tx.now(),
                        null,
                        null,
                        null,
                        null,
                        1));
            };
            for (int waiting : new int[] {512, 1}) {
                rate(store, unit, waiting, lab.seconds);
                double[] rates = IntStream.range(0, lab.rounds)
                        .mapToDouble(i -> rate(store, unit, waiting, 2))
                        .sorted()
                        .toArray();
                Lab.report(
                        waiting == 1 ? "Commits of one message each" : "Messages in full batches",
                        "%,8.0f/s",
                        rates[rates.length / 2]);
            }
        }
    }

    private static double rate(PostgresStore store, Function<Tx, Message> unit, int waiting, int seconds) {
        Deque<CompletableFuture<Message>> open = new ArrayDeque<>();
        long first = store.current().headSeq();
        long began = System.nanoTime();
        while (System.nanoTime() - began < TimeUnit.SECONDS.toNanos(seconds)) {
            open.add(store.submit(Needs.NONE, unit));
            if (open.size() == waiting) {
                open.remove().join();
            }
        }
        open.forEach(CompletableFuture::join);
        return (store.current().headSeq() - first) * 1e9 / (System.nanoTime() - began);
    }
}
