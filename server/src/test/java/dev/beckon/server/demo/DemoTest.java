package dev.beckon.server.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.client.ApiClient;
import dev.beckon.server.support.BeckonProcess;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Outcome;
import dev.beckon.server.support.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    @Test
    void onceItPlaysTheSceneAndExitsWithoutTouchingAConfiguredDatabase() {
        Outcome outcome = Outcome.of("demo", "--once", "--set", "database.url=" + new TestDatabase("missing").url());

        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out())
                .containsSubsequence(
                        "@lotse how do I",
                        "verified",
                        "running",
                        "Hello Alex!",
                        "completed",
                        "Lunch",
                        "require_mention",
                        "Robin",
                        "no_trigger_right",
                        "@texter",
                        "multiple_agents_mentioned",
                        "/escalate printer on fire priority:high",
                        "running, for escalate ticket=\"printer on fire\" priority=\"p1\"",
                        "/usage",
                        "while its run is running",
                        "completed");
    }

    @Test
    void itsPasswordAndCurlLineWorkAsPastedAndItLeavesNothingBehind(@TempDir Path folder)
            throws IOException, InterruptedException {
        assumeThat(new ProcessBuilder("sh", "-c", "command -v curl").start().waitFor())
                .as("curl is installed")
                .isZero();
        try (BeckonProcess demo = new BeckonProcess(folder, Map.of(), "demo")) {
            String curl = demo.awaitOutput("(curl .*)\\n");
            String password = demo.awaitOutput("with the password (\\S+)");
            String token = ExampleWorld.signIn(new ApiClient(demo.address()), "alex", password)
                    .token();
            Client alex = new Client(demo.address()).as(token);

            byte[] answer = new ProcessBuilder("sh", "-c", curl)
                    .start()
                    .getInputStream()
                    .readAllBytes();
            JsonNode run = ApiClient.JSON.readTree(new String(answer, UTF_8)).at("/dispatch/run_id");

            await().atMost(Duration.ofMinutes(1))
                    .until(
                            () -> alex.get("/runs/{}", run)
                                    .expect(200)
                                    .get("state")
                                    .asText(),
                            "completed"::equals);
        }
        assertThat(folder).isDirectoryNotContaining("glob:**/beckon-*");
    }
}
