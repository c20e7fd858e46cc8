package dev.beckon.server.serve;

import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.app.config.Settings;
import dev.beckon.server.Node;
import dev.beckon.server.config.Configuration;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import dev.beckon.server.support.TestServer;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OperationsTest {
    @AutoClose
    final TestServer server = TestServer.start("metrics.token=scraper", "database.connect_timeout=300ms");

    final Moves moves = new Moves(server);

    @Test
    void metricsCountDecisionsRunsAndDeniedDeliveries() {
        moves.running();
        moves.mention();
        server.say("alex", "Allgemein", "hello");
        moves.revoke("G-1");
        moves.take("agent.invocation");

        assertThat(server.anonymous().as("scraper").get("/metrics").send().text())
                .contains(
                        "beckon_decisions_total{outcome=\"invoke\",reason=\"\"} 2",
                        "beckon_decisions_total{outcome=\"none\",reason=\"\"} 1",
                        "beckon_runs_total{state=\"failed\"} 1",
                        "beckon_agent_invocation_denied_total{reason=\"access_revoked\"} 1",
                        "beckon_delivery_lag_seconds_count 1",
                        "beckon_writer_batch_size_count",
                        "beckon_writer_queue ",
                        "beckon_database_size_bytes ");
    }

    @Test
    void aFullDiskGives503AndHealsWithoutARestart() {
        server.jdbi().useHandle(handle -> handle.createScript("""
                create function full_disk() returns trigger language plpgsql
                as 'begin raise exception using errcode = ''disk_full''; end';
                create trigger full_disk before insert on events execute function full_disk()""").executeAsSeparateStatements());
        Request post = server.as("alex")
                .post("/threads/{}/messages", server.mainThread("Allgemein"))
                .json("content_md", "@lotse");

        Response refused = post.send();
        refused.expectProblem(503, "unavailable", "storage_full");
        assertThat(refused.header("Retry-After")).isNotNull();
        assertThat(server.count("select count(*) from messages")).isZero();
        server.jdbi().useHandle(handle -> handle.execute("drop trigger full_disk on events"));
        post.expect(201);
    }

    @Test
    void belowTheLeastFreeSpaceOnlyNewTalkIsRefused(@TempDir Path folder) {
        JsonNode message = moves.running();
        try (Node node = startFull(folder)) {
            URI full = URI.create("http://127.0.0.1:" + node.port());

            server.as("alex")
                    .at(full)
                    .post("/threads/{}/messages", server.mainThread("Allgemein"))
                    .json("content_md", "x")
                    .expectProblem(503, "unavailable", "storage_full");
            server.as("alex").at(full).get("/messages/{}", message).expect(200);
            server.as("lotse")
                    .at(full)
                    .post("/runs/{}/finish", text(message, "run_id"))
                    .json("state", "completed")
                    .expect(200);
            server.as("owner").at(full).post("/spaces").json("name", "New").expect(201);
            assertThat(new Client(full).as("scraper").get("/metrics").send().text())
                    .contains("beckon_storage_free_bytes ");
        }
    }

    @Test
    void belowTheLeastFreeSpaceNoCommandIsAcceptedButARunCanBeStopped(@TempDir Path folder) {
        JsonNode runId = moves.running().get("run_id");
        JsonNode thread = server.as("alex").get("/runs/{}", runId).expect(200).get("thread_id");
        try (Node node = startFull(folder)) {
            URI full = URI.create("http://127.0.0.1:" + node.port());
            Client alex = server.as("alex").at(full);
            JsonNode usage = server.as("lotse")
                    .at(full)
                    .post("/commands")
                    .json("name", "usage", "description", "Show the cost", "control", true)
                    .expect(201);

            alex.post("/channels/{}/commands/{}/invoke", server.id("Allgemein"), usage)
                    .json("thread_id", thread)
                    .expectProblem(503, "unavailable", "storage_full");
            alex.post("/channels/{}/command-lines", server.id("Allgemein"))
                    .json("text", "/usage")
                    .expectProblem(503, "unavailable", "storage_full");
            JsonNode stopped = alex.post("/channels/{}/command-lines", server.id("Allgemein"))
                    .json("text", "/stop", "thread_id", thread)
                    .expect(202);

            assertThat(stopped.at("/run/cancel_requested").asBoolean()).isTrue();
            assertThat(server.count("select count(*) from events where resource_kind = 'command'"))
                    .isOne();
        }
    }

    private Node startFull(Path folder) {
        Settings settings = Configuration.defaults()
                .with(server.database().keys())
                .with(Map.of("http.port", "0", "storage.min_free", "999999 TB", "metrics.token", "scraper"))
                .settings();
        return Node.start(settings, folder, () -> Duration.ZERO);
    }

    @Test
    void readinessFollowsTheDatabase() {
        server.anonymous().get("/readyz").expect(200);
        server.database().close();
        await().until(() -> server.anonymous().get("/readyz").send().status() != 200);

        server.anonymous().get("/readyz").expectProblem(503, "unavailable");
        server.anonymous().get("/healthz").expect(200);
        server.as("alex")
                .post("/threads/{}/messages", server.mainThread("Allgemein"))
                .json("content_md", "x")
                .expectProblem(503, "unavailable");
    }
}
