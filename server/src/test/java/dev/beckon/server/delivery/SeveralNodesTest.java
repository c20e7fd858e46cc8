package dev.beckon.server.delivery;

import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.app.config.Settings;
import dev.beckon.server.Node;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.GatewayClient;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestDatabase;
import dev.beckon.server.support.TestServer;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SeveralNodesTest {
    @AutoClose
    final TestServer server = TestServer.start();

    final Moves moves = new Moves(server);
    final URI other = server.addNode();

    @Test
    void workAndDraftsCrossFromOneNodeToAnother() {
        try (GatewayClient agent = GatewayClient.ready(server.as("lotse").at(other), "consumer", "main");
                GatewayClient reader = GatewayClient.ready(server.as("alex").at(other))) {
            JsonNode message = moves.mention();
            moves.start(message, text(agent.next("agent.invocation"), "invocation_token"))
                    .expect(200);
            server.as("lotse")
                    .put("/runs/{}/draft", text(message, "run_id"))
                    .json("content_md", "x".repeat(20_000))
                    .expect(200);

            assertThat(text(reader.next("run.progress"), "/payload/content_md")).hasSize(20_000);
            moves.poll("lotse", "main").expect(200);
            assertThat(agent.awaitClose()).isEqualTo(4015);
        }
    }

    @Test
    void aNodeThatIsFarBehindSkipsAheadAndItsReadersMissNothing() {
        JsonNode first = server.say("alex", "Allgemein", "first");
        try (GatewayClient reader = GatewayClient.ready(server.as("alex"))) {
            // As if another node had written all this while this one stood still: one event for Alex, then many for
            // nobody.
            server.jdbi().useTransaction(handle -> {
                handle.execute("update head set seq = seq + 30000");
                handle.execute("""
        insert into events (seq, id, type, occurred_at, space_id, channel_id, resource_kind, resource_id, audience_id, payload)
        select seq + n, gen_random_uuid(), type, occurred_at, space_id, channel_id, resource_kind, resource_id,
               case when n > 1 then gen_random_uuid() end, payload
        from events, generate_series(1, 30000) n where seq = ?""", first.get("seq").asLong());
            });
            server.say("alex", "Allgemein", "second");

            assertThat(reader.next().get("seq").asLong())
                    .isEqualTo(first.get("seq").asLong() + 1);
            assertThat(text(reader.next(), "/payload/message/content_md")).isEqualTo("second");
        }
    }

    @Test
    void aRevocationHoldsForTheNextRequestOnEveryNode() {
        Client alex = server.as("alex").at(other);
        Request read = alex.get("/channels/{}", server.id("Allgemein"));
        Request write = alex.post("/threads/{}/messages", server.mainThread("Allgemein"))
                .json("content_md", "hello");
        moves.revoke("G-1");
        for (int i = 0; i < 10; i++) {
            JsonNode grant = moves.grant("alex", "write", "Allgemein");
            (i % 2 == 0 ? read : write).expect(i % 2 == 0 ? 200 : 201);
            server.as("owner").delete("/grants/{}", grant).expect(204);
            (i % 2 == 0 ? read : write).expectProblem(404, "not_found");
        }
        server.as("alex").delete("/auth/sessions/current").expect(204);
        write.expectProblem(401, "unauthenticated");
    }

    @Test
    void aRotationLosesNoTokenInFlight() {
        JsonNode message = moves.mention();
        String token = moves.token("agent.invocation");
        server.as("owner").at(other).post("/instance/keys/rotate").send().json();

        assertThat(server.anonymous().get("/instance/jwks").expect(200).get("keys"))
                .hasSize(2);
        moves.start(message, token).expect(200);
        moves.running();
        server.advance(Duration.ofSeconds(61));
        assertThat(server.anonymous().get("/instance/jwks").expect(200).get("keys"))
                .hasSize(1);
    }

    @Test
    void messagesAtTheSameMomentOnBothNodesGiveOneRunAThread() {
        moves.behave("auto_thread", false);
        var answers = IntStream.range(0, 20)
                .mapToObj(i -> server.as("alex")
                        .at(i % 2 == 0 ? other : server.address())
                        .post("/threads/{}/messages", server.mainThread("Allgemein"))
                        .json("content_md", "@lotse " + i)
                        .sendAsync())
                .toList();

        assertThat(answers)
                .map(answer -> text(answer.join().expect(201), "/dispatch/outcome"))
                .containsOnlyOnce("invoke")
                .containsOnly("invoke", "followup");
        assertThat(server.count("select max(seq) - count(*) from events")).isZero();
    }

    @Test
    void nodesMayStartAtTheSameMomentOnAnEmptyDatabase() throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        try (TestDatabase empty = TestDatabase.create()) {
            Settings settings = Configuration.defaults()
                    .with(empty.keys())
                    .with(Map.of("http.port", "0", "auth.hash_memory_kib", "8"))
                    .settings();
            Callable<Boolean> start = () -> {
                try (Node node = Node.start(settings, () -> Duration.ZERO)) {
                    return node.createFirstOwner(TestServer.PASSWORD);
                }
            };
            List<Boolean> madeTheOwner = new ArrayList<>();
            for (Future<Boolean> node : threads.invokeAll(List.of(start, start, start))) {
                madeTheOwner.add(node.get());
            }
            assertThat(madeTheOwner).containsOnlyOnce(true);
            assertThat(empty.jdbi()
                            .<Long, RuntimeException>withHandle(
                                    handle -> handle.select("select count(*) from signing_keys")
                                            .mapTo(Long.class)
                                            .one()))
                    .isOne();
        } finally {
            threads.shutdown();
        }
    }
}
