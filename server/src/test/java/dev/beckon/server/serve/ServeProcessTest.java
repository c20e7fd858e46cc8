package dev.beckon.server.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.client.ApiClient;
import dev.beckon.server.demo.ExampleWorld;
import dev.beckon.server.support.BeckonProcess;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Outcome;
import dev.beckon.server.support.Response;
import dev.beckon.server.support.TestServer;
import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process can show: signals, locks between processes, and all that it prints. */
class ServeProcessTest {
    @TempDir
    Path folder;

    @Test
    void allThatWasAcknowledgedSurvivesAKill() throws IOException {
        List<JsonNode> acknowledged = new CopyOnWriteArrayList<>();
        Client alex;
        try (BeckonProcess first = new BeckonProcess(folder, Map.of(), "serve")) {
            ApiClient api = new ApiClient(first.address());
            String password = first.awaitOutput("shown only now: (\\S+)");
            UUID thread = new ExampleWorld(api, password).mainThread("Allgemein");
            alex = new Client(first.address())
                    .as(ExampleWorld.signIn(api, "alex", password).token());
            try (BeckonProcess second = new BeckonProcess(folder, Map.of(), "serve")) {
                assertThat(second.outcome().onlyErrorLine()).contains("beckon-data is in use by another Beckon");
            }

            List<CompletableFuture<Void>> senders = Stream.generate(() -> CompletableFuture.runAsync(
                            () -> postUntilItFails(alex, thread, acknowledged), task -> new Thread(task).start()))
                    .limit(4)
                    .toList();
            await().atMost(Duration.ofMinutes(1)).until(() -> acknowledged.size() >= 100);
            first.kill();
            await().until(() -> senders.stream().allMatch(CompletableFuture::isDone));
        }
        ProcessHandle orphan = postgres();

        try (BeckonProcess again = new BeckonProcess(folder, Map.of(), "serve")) {
            Client reader = alex.at(again.address());
            for (JsonNode message : acknowledged) {
                assertThat(reader.get("/messages/{}", message).expect(200)).isEqualTo(message);
                reader.get("/runs/{}", message.at("/dispatch/run_id")).expect(200);
            }
            assertThat(postgres()).isNotEqualTo(orphan);

            again.terminate();
            Outcome outcome = again.outcome();
            assertThat(outcome.out()).doesNotContain("password");
            assertThat(outcome.err()).doesNotContain("ERROR", "WARN", "Exception");
            assertThat(folder.resolve("beckon-data/postgres/cluster/postmaster.pid"))
                    .doesNotExist();
        }
    }

    @Test
    void sigtermFinishesTheRequestInFlight() throws IOException {
        try (TestServer server = TestServer.start();
                BeckonProcess process =
                        new BeckonProcess(folder, server.database().keys(), "serve");
                Handle blocker = server.jdbi().open()) {
            URI address = process.address();
            blocker.begin().execute("lock table messages in exclusive mode");
            CompletableFuture<Response> inFlight = server.as("alex")
                    .at(address)
                    .post("/threads/{}/messages", server.mainThread("Allgemein"))
                    .json("content_md", "the last one")
                    .sendAsync();
            await().until(() ->
                    server.count("select count(*) from pg_locks where not granted and relation = 'messages'::regclass")
                            > 0);

            process.terminate();
            await().until(() -> refusesConnections(address));
            blocker.commit();

            server.as("alex").get("/messages/{}", inFlight.join().expect(201)).expect(200);
            assertThat(process.outcome().status()).isEqualTo(143);
        }
    }

    @Test
    void aPortInUseOrAWrongPasswordPrintsOneLineAndNothingElse() throws IOException {
        try (TestServer server = TestServer.start();
                BeckonProcess port = new BeckonProcess(
                        folder,
                        server.database().keys(),
                        "serve",
                        "--port",
                        "" + server.address().getPort());
                BeckonProcess password = new BeckonProcess(
                        folder, server.database().keys(), "serve", "--set", "database.password=canary")) {
            assertThat(port.outcome().onlyErrorLine())
                    .contains("cannot listen on " + server.address().getAuthority(), "--port");
            assertThat(password.outcome().onlyErrorLine())
                    .contains("password authentication failed")
                    .doesNotContain("canary");
        }
    }

    @Test
    void aFaultyUrlPrintsOneLineWithoutItsPassword() throws IOException {
        var keys = Map.of("database.url", "jdbc:postgresql://127.0.0.1/one/too-many?password=canary");
        try (BeckonProcess process = new BeckonProcess(folder, keys, "serve")) {
            assertThat(process.outcome().onlyErrorLine()).isEqualTo("beckon: database.url is no valid JDBC URL");
        }
    }

    private static void postUntilItFails(Client client, UUID thread, List<JsonNode> acknowledged) {
        for (int i = 0; i < 10_000; i++) {
            acknowledged.add(client.post("/threads/{}/messages", thread)
                    .json("content_md", "@lotse number " + i)
                    .expect(201));
        }
    }

    private ProcessHandle postgres() throws IOException {
        Path pidFile = folder.resolve("beckon-data/postgres/cluster/postmaster.pid");
        return ProcessHandle.of(Long.parseLong(Files.readAllLines(pidFile).get(0)))
                .orElseThrow();
    }

    private static boolean refusesConnections(URI address) throws IOException {
        try {
            new Socket(address.getHost(), address.getPort()).close();
            return false;
        } catch (ConnectException refused) {
            return true;
        }
    }
}
