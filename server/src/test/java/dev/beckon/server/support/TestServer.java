package dev.beckon.server.support;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.Node;
import dev.beckon.server.client.ApiClient;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.demo.ExampleWorld;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.awaitility.Awaitility;
import org.jdbi.v3.core.Jdbi;

/**
 * A node on a fresh copy of the {@link ExampleWorld}, over real HTTP. Rate limits are off unless a test turns them on.
 *
 * <pre>{@code
 * @AutoClose
 * final TestServer server = TestServer.start("run.lease=1m");
 *
 * JsonNode message = server.say("alex", "Allgemein", "@lotse hello");
 * server.as("sam").get("/messages/{}", message).expectProblem(404, "not_found");
 * server.advance(Duration.ofMinutes(2));
 * }</pre>
 */
public final class TestServer implements AutoCloseable {
    /** The password of every person. */
    public static final String PASSWORD = "correct horse battery";

    /** What every node of a test has, in this JVM or as a process. */
    static final Map<String, String> TEST_KEYS = Map.of(
            "http.port", "0",
            "ratelimit.enabled", "false",
            "auth.hash_memory_kib", "8",
            "auth.hash_iterations", "1");

    static {
        // Only a failing test waits this long, and a busy machine can take more than the default of 10 s.
        Awaitility.setDefaultTimeout(Duration.ofMinutes(1));
    }

    private final TestDatabase database;
    private final AtomicReference<Duration> offset = new AtomicReference<>(Duration.ZERO);
    private final Map<String, String> tokens = new HashMap<>();
    private final List<Node> others = new CopyOnWriteArrayList<>();
    private Configuration configuration;
    private Node node;
    private int port;

    private TestServer(TestDatabase database, String... settings) {
        this.database = database;
        configuration = Configuration.defaults().with(TEST_KEYS).with(database.keys());
        restart(settings);
    }

    /** With these settings, each as {@code key=value}. Every person has just signed in, so has a step-up. */
    public static TestServer start(String... settings) {
        TestServer server = new TestServer(Template.DATABASE.copy(), settings);
        ExampleWorld.PEOPLE.forEach(server::signIn);
        ExampleWorld.AGENTS.forEach(handle -> server.tokens.put(handle, Template.WORLD.agentToken(handle)));
        return server;
    }

    /** A new instance that has only its {@code owner}, instead of the example world. */
    public static TestServer startEmpty(String... settings) {
        TestServer server = new TestServer(TestDatabase.create(), settings);
        server.node.createFirstOwner(PASSWORD);
        server.signIn("owner");
        return server;
    }

    /** The id of a principal by handle, or of a space, channel or grant ({@code G-1}) by name. */
    public UUID id(String name) {
        return Template.WORLD.id(name);
    }

    public UUID mainThread(String channel) {
        return Template.WORLD.mainThread(channel);
    }

    public URI address() {
        return addressOf(port);
    }

    public Client anonymous() {
        return new Client(address());
    }

    /** A person's latest session, or an agent's token. */
    public Client as(String handle) {
        return anonymous().as(Objects.requireNonNull(tokens.get(handle), handle));
    }

    /** A new session with {@link #PASSWORD}, which {@link #as} gives from now on. It renews the step-up. */
    public Client signIn(String handle) {
        JsonNode session = anonymous()
                .post("/auth/sessions")
                .json("handle", handle, "password", PASSWORD)
                .expect(201);
        tokens.put(handle, session.get("token").asText());
        return as(handle);
    }

    /** Posts in a channel's main thread, and gives the message. */
    public JsonNode say(String handle, String channel, String text) {
        return as(handle)
                .post("/threads/{}/messages", mainThread(channel))
                .json("content_md", text)
                .expect(201);
    }

    /** The nodes' time, which runs on like the real one. */
    public Instant now() {
        return Instant.now().plus(offset.get());
    }

    /** Moves the clock of every node on, and enforces the deadlines that have passed. */
    public void advance(Duration time) {
        offset.accumulateAndGet(time, Duration::plus);
        node.tick();
    }

    /** Direct SQL. A node's cache does not see what it changes in the directory. */
    public Jdbi jdbi() {
        return database.jdbi();
    }

    /** The one number that a query gives. */
    public long count(String sql, Object... arguments) {
        return jdbi().withHandle(handle ->
                handle.select(sql, arguments).mapTo(Long.class).one());
    }

    public TestDatabase database() {
        return database;
    }

    public Node node() {
        return node;
    }

    /** Starts a further node on the same database and clock; reach it with {@link Client#at}. */
    public URI addNode() {
        Node other = Node.start(configuration.with(Map.of("http.port", "0")).settings(), offset::get);
        others.add(other);
        return addressOf(other.port());
    }

    /** Stops the first node, until {@link #restart}. */
    public void stop() {
        if (node != null) {
            node.close();
            node = null;
        }
    }

    /** Starts the first node anew on the same port, with these settings changed. */
    public void restart(String... settings) {
        stop();
        for (String setting : settings) {
            String[] parts = setting.split("=", 2);
            configuration = configuration.with(Map.of(parts[0], parts[1]));
        }
        node = Node.start(configuration.settings(), offset::get);
        port = node.port();
        configuration = configuration.with(Map.of("http.port", Integer.toString(port)));
    }

    @Override
    public void close() {
        others.forEach(Node::close);
        stop();
        database.close();
    }

    private static URI addressOf(int port) {
        return URI.create("http://127.0.0.1:" + port);
    }

    /** Made once over HTTP, then copied for each test. */
    private static final class Template {
        static final TestDatabase DATABASE = TestDatabase.create();
        static final ExampleWorld WORLD = make();

        private static ExampleWorld make() {
            TestServer server = new TestServer(DATABASE);
            try {
                server.node.createFirstOwner(PASSWORD);
                return new ExampleWorld(new ApiClient(server.address()), PASSWORD);
            } finally {
                server.stop();
            }
        }
    }
}
