package dev.beckon.server.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.app.port.ChatLists;
import dev.beckon.postgres.chat.SqlChatLists;
import dev.beckon.postgres.directory.CachedDirectory;
import dev.beckon.postgres.directory.Facts;
import dev.beckon.postgres.sql.Sql;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.Queries;
import dev.beckon.server.support.TestServer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A list costs the same queries whatever its length, and reads no more rows than it gives. */
class GrowthTest {
    private static final int PAGE = 20;

    @AutoClose
    final TestServer server = TestServer.start();

    final Moves moves = new Moves(server);

    @Test
    void noListTakesMoreQueriesForMoreRows() {
        long start = server.count("select seq from head");
        addPersonAgentChannelAndTalk(0);
        addPersonAgentChannelAndTalk(1);
        Map<String, Integer> few = queries(start);
        IntStream.range(2, 8).forEach(this::addPersonAgentChannelAndTalk);

        assertThat(queries(start)).isEqualTo(few);
    }

    @Test
    void aFormerOperatorsEventsTakeAsManyQueriesForManyThreadsAsForFew() {
        server.as("owner")
                .put("/channels/{}/operator", server.id("Allgemein"))
                .json("mode", "agent", "agent_id", server.id("runner"))
                .expect(200);
        List<JsonNode> asked = IntStream.range(0, 8)
                .mapToObj(i -> server.say("alex", "Allgemein", "@runner hello"))
                .toList();
        server.as("owner")
                .put("/channels/{}/operator", server.id("Allgemein"))
                .json("mode", "none")
                .expect(200);
        IntUnaryOperator queries = threads -> Queries.of(
                server,
                () -> assertThat(Moves.each(
                                server.as("runner")
                                        .get("/events")
                                        .query("types", "thread.created")
                                        .query("after", asked.get(8 - threads).get("seq"))
                                        .expect(200)
                                        .get("events"),
                                "type"))
                        .hasSize(threads));

        assertThat(queries.applyAsInt(8)).isEqualTo(queries.applyAsInt(2));
    }

    @Test
    void aPageOfALongThreadAmongManyShortOnesReadsOnlyItsOwnRows() {
        UUID thread = server.mainThread("Allgemein");
        server.say("alex", "Allgemein", "hello");
        sql("""
                insert into messages (id, seq, thread_id, channel_id, author_id, origin, kind, content_md, mention_ids, outcome, step, explanation, created_at, redacted, version)
                select gen_random_uuid(), n, case when n % 10 = 0 then thread_id else gen_random_uuid() end, channel_id, author_id,
                       origin, kind, content_md, mention_ids, outcome, step, explanation, created_at, redacted, version
                from messages, generate_series(1000, 31000) n""");

        assertReadsOnePage("messages", lists -> lists.messages(thread, 0, 1_000_000, false, PAGE, 1 << 20));
        assertReadsOnePage("messages", lists -> lists.messages(thread, 0, 1_000_000, true, PAGE, 1 << 20));
        assertReadsOnePage("messages", lists -> lists.history(thread, 1_000_000, null, PAGE));
    }

    @Test
    void thePageOfAChannelThatHasGoneQuietPassesNoThreadsOfABusyOne() {
        sql("""
                insert into threads (id, channel_id, kind, title, title_source, closed, created_at, version)
                select lpad(n::text, 32, '0')::uuid, case when n < 10000 then '%s'::uuid else '%s'::uuid end, 'thread', '', 'auto', false, now(), 1
                from generate_series(1, 20000) n""".formatted(server.id("Allgemein"), server.id("Eskalation")));

        assertReadsOnePage("threads", lists -> lists.threads(server.id("Allgemein"), null, PAGE));
        assertReadsOnePage("threads", lists -> lists.threads(server.id("Allgemein"), new UUID(0, 0x5000), PAGE));
    }

    private void sql(String statement) {
        server.jdbi()
                .useHandle(
                        handle -> handle.createScript(statement + "; analyze").executeAsSeparateStatements());
    }

    /** The driver and PostgreSQL each change their plan after five runs. */
    private void assertReadsOnePage(String table, Function<ChatLists, List<?>> list) {
        server.jdbi().installPlugin(new org.jdbi.v3.postgres.PostgresPlugin()).useTransaction(handle -> {
            Sql sql = Sql.on(handle);
            ChatLists lists = new SqlChatLists(sql, null, new CachedDirectory(sql, new Facts(0, 100), null));
            LongSupplier read = () -> handle.select(
                            "select seq_tup_read + idx_tup_fetch from pg_stat_xact_user_tables where relname = ?",
                            table)
                    .mapTo(Long.class)
                    .one();
            for (int run = 0; run < 15; run++) {
                long before = read.getAsLong();
                assertThat(list.apply(lists)).hasSize(PAGE);
                assertThat(read.getAsLong() - before)
                        .as("Rows read in run %d", run)
                        .isBetween((long) PAGE, 2L * PAGE);
            }
        });
    }

    private Map<String, Integer> queries(long start) {
        String run = Moves.text(moves.mention(), "run_id");
        Map<String, Integer> counts = new TreeMap<>();
        Map.of(
                        "alex",
                        List.of(
                                "/principals",
                                "/spaces",
                                "/channels",
                                "/threads/" + server.mainThread("Allgemein") + "/messages",
                                "/channels/" + server.id("Allgemein") + "/threads"),
                        "owner",
                        List.of(
                                "/principals",
                                "/spaces",
                                "/channels",
                                "/runs",
                                "/grants",
                                "/tokens",
                                "/audit",
                                "/rejections",
                                "/events?after=" + start),
                        "lotse",
                        List.of("/runs/{}/context"))
                .forEach((handle, paths) -> paths.forEach(path -> counts.put(
                        handle + " " + path,
                        Queries.of(
                                server,
                                () -> server.as(handle)
                                        .get(path.replace("{}", run))
                                        .expect(200)))));
        return counts;
    }

    private void addPersonAgentChannelAndTalk(int number) {
        Client owner = server.as("owner");
        JsonNode person = owner.post("/users")
                .json("handle", "sam" + number, "display_name", "Sam", "password", TestServer.PASSWORD)
                .expect(201);
        JsonNode agent = owner.post("/agents")
                .json("handle", "guide" + number, "display_name", "Guide")
                .expect(201);
        owner.post("/principals/{}/tokens", agent).expect(201);
        JsonNode channel = owner.post("/spaces/{}/channels", server.id("Support"))
                .json("name", "Room " + number)
                .expect(201);
        owner.put("/channels/{}/operator", channel)
                .json("mode", "agent", "agent_id", agent.get("id"))
                .expect(200);
        owner.post("/grants")
                .json(
                        "subject_id",
                        person.get("id"),
                        "target_kind",
                        "space",
                        "target_id",
                        server.id("Support"),
                        "level",
                        "trigger")
                .expect(201);
        server.signIn("sam" + number);
        server.say("sam" + number, "Allgemein", "@lotse hello");
    }
}
