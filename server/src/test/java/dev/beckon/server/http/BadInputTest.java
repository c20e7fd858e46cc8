package dev.beckon.server.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.document.Operation;
import dev.beckon.server.support.BadInput;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.GatewayClient;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import net.jqwik.api.statistics.Statistics;

/** Bad input gets its documented answer, never a 500, and a server with a small heap keeps serving. */
class BadInputTest {
    private static final int MEGABYTE = 1 << 20;

    private static SmallHeap server;
    private static GeneratedRequests generated;

    @BeforeContainer
    static void start() {
        server = new SmallHeap();
        generated = new GeneratedRequests(server);
    }

    @AfterContainer
    static void stop() throws IOException {
        server.close();
    }

    /** The client fails on a 500 and on any answer that the document does not allow. */
    @Property(tries = 1500, seed = "1", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void requestsMadeFromTheDocumentGetAnswersOfTheDocument(@ForAll("requests") GeneratedRequests.Made request) {
        int status = request.send().status();

        assertThat(status).isLessThan(500);
        Statistics.collect(status < 300 ? "carried out" : status == 400 ? "faulty" : "refused");
        Statistics.coverage(all -> {
            all.check("carried out").percentage(share -> share > 20);
            all.check("faulty").percentage(share -> share > 5);
        });
    }

    @Provide
    Arbitrary<GeneratedRequests.Made> requests() {
        return generated.all();
    }

    @Example
    void everyOperationRefusesBrokenBodies() {
        Map<String, Integer> bodies = Map.of(
                " ".repeat(MEGABYTE + 1),
                413,
                "{\"a\":".repeat(1000),
                400,
                "{\"a\": \"",
                400,
                "{\"a\": \"\u00ff\"}",
                400);
        for (Operation operation : ApiDocument.INSTANCE.operations()) {
            if (operation.security() != Operation.Security.METRICS) {
                String path = operation
                        .path()
                        .replaceAll("\\{[^}]+}", UUID.randomUUID().toString());
                bodies.forEach((body, status) -> server.as("owner")
                        .request(operation.method(), path)
                        .raw(body.getBytes(ISO_8859_1))
                        .expect(status));
            }
        }
    }

    @Example
    void manyLargeBodiesAtOnceFitTheHeap() {
        Client owner = server.as("owner");
        String settings = RequestChecksTest.settings().toString();
        List<String> bodies = List.of(
                settings.replace("[]", "[" + "1,".repeat(99_000) + "1]"),
                settings.replace("[]", "[" + "{},".repeat(49_000) + "{}]"),
                settings.replace("[]", "[" + "\"\",".repeat(99_000) + "\"\"]"),
                settings.replace("\"\"", "\"" + "x".repeat(MEGABYTE - 1000) + "€\""));
        JsonNode version = owner.get("/channels/{}", server.world.id("Notizen"))
                .expect(200)
                .get("settings_version");

        List<CompletableFuture<Response>> answers = new ArrayList<>();
        for (String body : bodies) {
            for (String handle : List.of("owner", "alex", "sam", "lotse", "texter", "runner")) {
                Request request = server.as(handle)
                        .put("/channels/{}/behavior", server.world.id("Notizen"))
                        .ifMatch(version)
                        .raw(body);
                Stream.generate(request::sendAsync).limit(5).forEach(answers::add);
            }
        }

        server.as("alex").get("/me").expect(200);
        for (CompletableFuture<Response> answer : answers) {
            assertThat(answer.join().status()).isIn(400, 403, 404);
            assertThat(answer.join().json().path("errors").size()).isLessThanOrEqualTo(100);
        }
    }

    @Example
    void inputBuiltToHurtGetsItsAnswerAndDisturbsNoOpenSocket() {
        Client sam = server.as("sam");
        UUID thread = server.world.mainThread("Kampagnen");
        try (GatewayClient open = GatewayClient.ready(sam, "types", List.of("thread.created"));
                GatewayClient stalled = new GatewayClient(sam)) {
            // The head of a frame whose rest never comes.
            stalled.write(new byte[] {(byte) 0x81, (byte) 0xFE, 0x10});

            BadInput.all(sam, thread).forEach(input -> input.send().run());

            JsonNode message = sam.post("/threads/{}/messages", thread)
                    .json("content_md", "@texter hi")
                    .expect(201);
            assertThat(open.next().at("/payload/thread/parent_message_id")).isEqualTo(message.get("id"));
        }
    }
}
