package dev.beckon.server.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.beckon.server.client.ApiClient;
import dev.beckon.server.demo.ExampleWorld;
import dev.beckon.server.faults.Sender.Room;
import dev.beckon.server.support.TestServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;

/** Two nodes on one PostgreSQL, with sixteen senders and the four agents of the example world. */
final class Trial implements AutoCloseable {
    static final int SENDERS = 16;
    static final String SENT = "messages of senders";
    static final Duration CONNECT_TIMEOUT = Duration.ofMillis(500);
    static final Duration LEASE = Duration.ofSeconds(3);

    // Short, so that a fault heals in seconds.
    private static final Map<String, String> KEYS = Map.of(
            "owner.password", TestServer.PASSWORD,
            "run.lease", LEASE.toMillis() + "ms",
            "run.check_interval", "500ms",
            "agent.invocation_token_ttl", "4s",
            "agent.ack_timeout", "5s",
            "database.connect_timeout", CONNECT_TIMEOUT.toMillis() + "ms",
            "database.frozen_after", "1s",
            "database.poll_interval", "500ms");
    private static final List<Cast> CASTS = List.of(
            new Cast("alex", "Allgemein", "lotse", List.of("socket")),
            new Cast("sam", "Kampagnen", "texter", List.of("socket")),
            new Cast("owner", "Werkzeuge", "runner", List.of("polls")),
            // Two consumers that compete for every run.
            new Cast("owner", "Notizen", "assistent", List.of("socket", "rival")));

    final Ledger ledger = new Ledger();
    final List<NodeProcess> nodes = new ArrayList<>();
    final Postgres postgres;

    private final Random random;
    private final Map<Worker, UUID> workers = new LinkedHashMap<>();
    private final List<Future<Void>> clients = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Semaphore allowance = new Semaphore(0);
    private final Path folder;
    private long allowed;

    Trial(Path folder, long seed) throws IOException {
        this.folder = folder;
        random = new Random(seed);
        postgres = new Postgres(folder);
    }

    /** Starts both nodes at the same moment on the empty database, and then the clients. */
    void start() throws IOException {
        Map<String, String> keys = new HashMap<>(KEYS);
        keys.putAll(postgres.keys());
        nodes.add(new NodeProcess(folder, keys));
        nodes.add(new NodeProcess(folder, keys));
        nodes.forEach(NodeProcess::awaitServing);
        postgres.layTraps();
        List<URI> addresses = nodes.stream().map(node -> node.relay.address()).toList();
        ApiClient api = new ApiClient(addresses.get(0));
        ExampleWorld world = new ExampleWorld(api, TestServer.PASSWORD);
        for (Cast cast : CASTS) {
            UUID main = world.mainThread(cast.channel);
            Room room = new Room(cast.agent, main, new AtomicReference<>(main));
            String session =
                    ExampleWorld.signIn(api, cast.person, TestServer.PASSWORD).token();
            for (int number = CASTS.indexOf(cast); number < SENDERS; number += CASTS.size()) {
                Insistent client = new Insistent(addresses, session, ledger, number / CASTS.size());
                clients.add(threads.submit(new Sender(number, client, room, allowance, ledger, random.nextLong())));
            }
            for (String consumer : cast.consumers) {
                Insistent client = new Insistent(addresses, world.agentToken(cast.agent), ledger, workers.size());
                Line line = consumer.equals("polls")
                        ? new Line.Polls(client, consumer, ledger)
                        : new Line.Sockets(client, consumer, ledger);
                Ledger.Reader reader = new Ledger.Reader(cast.agent + "/" + consumer, world.id(cast.channel));
                if (cast.consumers.size() > 1) {
                    // A new consumer starts where the furthest one stands, so both are made before any message.
                    api.as(client.token()).post("/agents/me/consumers/" + consumer + "/reset", Map.of());
                }
                Worker worker = new Worker(reader, client, line, threads, ledger);
                workers.put(worker, reader.channelId());
                clients.add(threads.submit(worker));
            }
        }
    }

    /** Strikes with every kind of fault in turn, in a random order, each in the midst of its share of the messages. */
    void strike(int faults, int messages) throws IOException {
        List<Fault> deck = new ArrayList<>();
        for (int done = 0; done < faults; done++) {
            if (deck.isEmpty()) {
                deck.addAll(List.of(Fault.values()));
                Collections.shuffle(deck, random);
            }
            Fault fault = deck.remove(0);
            long share = messages / faults;
            long midst = ledger.counted(SENT) + share / 4 + random.nextLong(share / 4);
            allowUpTo(Math.max(messages * (done + 1L) / faults, midst + share / 2));
            until("the senders go on", () -> sent() >= midst);
            fault.strike(this);
            ledger.count("fault " + fault.name().toLowerCase(Locale.ROOT));
            until("the senders get over " + fault, () -> sent() >= allowed);
        }
    }

    /** Waits for the agents to work off what is left. What is not done in time, the checker reports. */
    void settle() throws InterruptedException {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(2));
        while (Instant.now().isBefore(deadline) && !isSettled()) {
            sent();
            Thread.sleep(200);
        }
        // The last answers may still be on their way to their clients.
        Thread.sleep(Insistent.TIMEOUT.toMillis() / 4);
        threads.shutdownNow();
        assertThat(threads.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
        while (!nodes.isEmpty()) {
            stop(nodes.remove(0));
        }
    }

    NodeProcess anyNode() {
        return nodes.get(random.nextInt(nodes.size()));
    }

    Worker anyWorker() {
        return List.copyOf(workers.keySet()).get(random.nextInt(workers.size()));
    }

    void awaitMessages(int more) {
        long aim = sent() + more;
        underLoadUntil(more + " more messages are acknowledged", () -> sent() >= aim);
    }

    /** Keeps the senders busy, beyond their share if need be. */
    void underLoadUntil(String what, BooleanSupplier condition) {
        until(what, () -> {
            allowUpTo(sent() + 2 * SENDERS);
            return condition.getAsBoolean();
        });
    }

    static void until(String what, BooleanSupplier condition) {
        await(what)
                .dontCatchUncaughtExceptions()
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofMinutes(2))
                .until(condition::getAsBoolean);
    }

    @Override
    public void close() throws IOException {
        threads.shutdownNow();
        try (postgres) {
            nodes.forEach(this::stop);
        }
    }

    private void stop(NodeProcess node) {
        try {
            node.close();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        node.errors().forEach(line -> ledger.wrong.add("logged: " + line));
    }

    private boolean isSettled() {
        return postgres.count("select count(*) from runs where state in ('queued', 'running', 'waiting_input')") == 0
                && workers.entrySet().stream()
                        .allMatch(worker -> worker.getKey()
                                .hasSeen(postgres.count("select max(seq) from messages where channel_id = '"
                                        + worker.getValue() + "'")));
    }

    private void allowUpTo(long total) {
        if (total > allowed) {
            allowance.release(Math.toIntExact(total - allowed));
            allowed = total;
        }
    }

    /** Also throws what has ended a client, since none ends by itself. */
    private long sent() {
        for (Future<Void> client : clients) {
            try {
                if (client.isDone()) {
                    client.get();
                }
            } catch (ExecutionException | InterruptedException ended) {
                throw new AssertionError("A client of the test has ended", ended);
            }
        }
        return ledger.counted(SENT);
    }

    private record Cast(String person, String channel, String agent, List<String> consumers) {}
}
