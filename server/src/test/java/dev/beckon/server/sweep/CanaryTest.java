package dev.beckon.server.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.document.Operation;
import dev.beckon.server.Main;
import dev.beckon.server.postgres.EmbeddedPostgres;
import dev.beckon.server.support.BeckonProcess;
import dev.beckon.server.support.GatewayClient;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Plants secrets in a real process that logs at the most verbose level and runs its own PostgreSQL. After each step,
 * no answer, frame, table or log may hold one out of place.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class CanaryTest {
    private final Canary canary = new Canary();
    private Path folder;
    private BeckonProcess server;
    private String databaseUrl;
    private String databasePassword;
    private Jdbi database;
    private Cast cast;
    private Props props;

    @BeforeAll
    void start(@TempDir Path temporary) throws IOException {
        folder = temporary;
        Map<String, String> keys = new HashMap<>(Cast.KEYS);
        keys.put("log.level", "trace");
        keys.put("owner.password", TestServer.PASSWORD);
        server = new BeckonProcess(folder, keys, "serve", "--data-dir", "data");
        URI address = server.address();
        Path own = folder.resolve("data/postgres");
        databaseUrl = "jdbc:postgresql://127.0.0.1:"
                + Files.readAllLines(own.resolve("cluster/postmaster.pid")).get(3) + "/postgres";
        databasePassword = Files.readString(own.resolve("password")).strip();
        database = Jdbi.create(databaseUrl, EmbeddedPostgres.USER, databasePassword);
        cast = new Cast(address, database, canary::read);
        canary.learn(Secret.DATABASE_PASSWORD, List.of(databasePassword));
        canary.learn(Secret.SIGNING_KEY, column("select private_key from signing_keys"));
        props = new Props(cast);
        canary.learn(Secret.TOKEN_HASH, column("select token_hash from credentials"));
    }

    @AfterAll
    void stop() {
        server.close();
    }

    @Test
    @Order(1)
    void everyOperationByEveryCallerLeaksNothingWhetherGoodOrBad() throws IOException {
        assertThat(Scenarios.names())
                .containsAll(ApiDocument.INSTANCE.operations().stream()
                        .map(Operation::id)
                        .toList());

        for (String name : Scenarios.names()) {
            props.useUp();
            Who entitled = null;
            for (Who who : Who.values()) {
                if (Scenarios.play(name, props, who).status() < 400 && entitled == null) {
                    entitled = who;
                }
            }
            if (!name.contains("/")) {
                makeMistakes(name, Objects.requireNonNullElse(entitled, Who.OWNER));
            }
        }

        String line = props.commands.line() + " count:" + Secret.REFUSED.mark;
        cast.owner()
                .post("/channels/{}/command-lines", props.allgemein)
                .json("text", line)
                .expect(400);
        cast.owner()
                .post("/threads/{}/messages", props.mainThread)
                .json("content_md", line)
                .expectFaults("/content_md is_command");

        assertNoLeak();
        assertThat(canary.neverSeen()).isEmpty();
    }

    @Test
    @Order(2)
    void socketsLeakNothingOfThePastOrThePresent() throws IOException {
        props.useUp();
        Map<Who, GatewayClient> feeds = new EnumMap<>(Who.class);
        EnumSet.range(Who.OWNER, Who.APP).forEach(who -> feeds.put(who, GatewayClient.ready(cast.as(who), "after", 0)));
        GatewayClient consumer = GatewayClient.ready(cast.as(Who.OPERATOR), "consumer", "socket");
        Scenarios.play("putChannelBehavior", props, Who.MANAGER).expect(200);
        for (String name : List.of("postMessage", "invokeCommand", "invokeCommand/model", "autocompleteCommand")) {
            assertThat(Scenarios.play(name, props, Who.TRIGGER).status()).isBetween(200, 202);
        }
        Scenarios.play("putDraft", props, Who.OPERATOR).expect(200);

        JsonNode last = lastWordForAll();

        feeds.forEach((who, feed) -> readUpTo(last, who, "feed", feed));
        readUpTo(last, Who.OPERATOR, "consumer", consumer);
        assertThat(consumer.frames().toString())
                .contains("agent.config_changed", "invocation_token", "command.invoked");
        for (GatewayClient faulty : List.of(
                new GatewayClient(cast.owner().as(Secret.TOKEN.mark)).identify(),
                new GatewayClient(cast.owner()).identify("types", List.of(Secret.allMarks())),
                new GatewayClient(cast.owner())
                        .send(GatewayClient.TEXT, Secret.allMarks().getBytes(StandardCharsets.UTF_8)))) {
            try (faulty) {
                faulty.awaitClose();
                canary.read(Who.NOBODY, "feed", faulty);
            }
        }
        assertNoLeak();
    }

    /** PostgreSQL quotes the failing row in an error's detail, and a value that it cannot cast in the message itself. */
    @ParameterizedTest
    @Order(3)
    @CsvSource(delimiter = '|', textBlock = """
            putChannelBehavior | channels   | prompt = ''
            putChannelBehavior | channels   | prompt::int = 0
            postMessage        | messages   | content_md::int = 0
            registerCommand    | commands   | description::int = 0
            invokeCommand      | events     | payload::int = 0
            createUser         | principals | password_hash::int = 0
            """)
    void aFailingStatementQuotesNothing(String name, String table, String check) throws IOException {
        props.useUp();
        Who who = name.equals("registerCommand") ? Who.OPERATOR : Who.OWNER;
        Request request = Scenarios.call(name, props, who).by(cast, who, Scenarios.operationOf(name));
        execute("alter table " + table + " add constraint failing check (" + check + ") not valid");
        try {
            request.sendExpectingAnything().join().expectProblem(500, "internal_error");
        } finally {
            execute("alter table " + table + " drop constraint failing");
        }

        assertNoLeak();
    }

    @Test
    @Order(4)
    void aDamagedEventIsSkippedWithoutBeingQuoted() throws IOException {
        long head = cast.owner()
                .get("/events")
                .query("wait_ms", 0)
                .expect(200)
                .get("head_seq")
                .asLong();
        execute("""
                with next as (update head set seq = seq + 1 returning seq)
                insert into events (seq, id, type, occurred_at, resource_kind, payload)
                select next.seq, gen_random_uuid(), type, now(), resource_kind, '{"message": {"id": "%s"}}'
                from next, events where type = 'message.created' limit 1
                """.formatted(Secret.TEXT.mark));

        cast.owner().get("/events").query("after", head).query("wait_ms", 0).expect(200);

        assertNoLeak();
    }

    @Test
    @Order(5)
    void commandsPrintNothing() throws IOException {
        ProgramRuns runs = new ProgramRuns(folder, props);
        execute("create database restored");

        runs.decideAndServeWithMistakes(databaseUrl);
        runs.agent();
        runs.maintain(databaseUrl.replaceFirst("postgres$", "restored"), databasePassword);

        assertNoLeak();
        // The demo prints its example passwords and tokens on purpose.
        assertThat(Main.commandLine().getSubcommands().keySet())
                .filteredOn(name -> !name.equals("demo"))
                .isSubsetOf(runs.commands);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aPlantedLeakIsFoundInEveryKindOfSink() throws IOException {
        String prompt = Secret.PROMPT.mark;
        props.useUp();
        try (GatewayClient socket = GatewayClient.ready(cast.as(Who.READ))) {
            cast.owner()
                    .post("/channels/{}/threads", props.allgemein)
                    .idempotencyKey("planted")
                    .json("parent_message_id", props.message().get("id"), "title", prompt)
                    .expect(201);
            socket.next("thread.created");
            canary.read(Who.READ, "feed", socket);
        }
        execute("update audit set details = '{\"prompt\": \"" + prompt + "\"}' where action = 'key.rotate'");
        execute("do $$ begin raise log '" + prompt + "'; end $$");

        canary.readTables(database);
        canary.readLogs(folder);

        assertThat(canary.leaks().keySet())
                .filteredOn(leak -> leak.secret() == Secret.PROMPT)
                .extracting(leak -> leak.sink().kind() + " " + leak.sink().name())
                .contains(
                        "ANSWER createThread",
                        "SOCKET feed",
                        "TABLE events",
                        "TABLE audit",
                        "TABLE answers",
                        "LOG postgres.log");
    }

    private void makeMistakes(String name, Who entitled) {
        Operation operation = Scenarios.operationOf(name);
        Call call = Scenarios.call(name, props, entitled);
        for (Who who : Who.values()) {
            Mistakes.common(operation, call)
                    .forEach(mistake ->
                            mistake.apply(call.by(cast, who, operation)).send());
        }
        Mistakes.thorough(operation, call)
                .forEach(mistake ->
                        mistake.apply(call.by(cast, entitled, operation)).send());
        if (operation.path().contains("{")) {
            Mistakes.inPath(cast.as(entitled), operation).send();
        }
    }

    /** A message that every caller may read. Whatever else a socket is to get comes before it. */
    private JsonNode lastWordForAll() {
        JsonNode channel = props.channel();
        cast.owner()
                .post("/grants")
                .json("everyone", true, "target_kind", "channel", "target_id", channel.get("id"), "level", "read")
                .expect(201);
        return cast.owner()
                .post("/threads/{}/messages", channel.get("main_thread_id"))
                .json("content_md", "The end.")
                .expect(201);
    }

    private void readUpTo(JsonNode message, Who who, String kind, GatewayClient socket) {
        try (socket) {
            for (JsonNode event = socket.next();
                    !event.at("/resource/id").equals(message.get("id"));
                    event = socket.next()) {
                if (kind.equals("consumer") && event.has("seq")) {
                    socket.ack(event);
                }
            }
            canary.read(who, kind, socket);
        }
    }

    private List<String> column(String sql) {
        return database.withHandle(
                handle -> handle.select(sql).mapTo(String.class).list());
    }

    private void execute(String sql) {
        database.useHandle(handle -> handle.execute(sql));
    }

    private void assertNoLeak() throws IOException {
        canary.readTables(database);
        canary.readLogs(folder);
        assertThat(canary.leaks()).isEmpty();
    }
}
