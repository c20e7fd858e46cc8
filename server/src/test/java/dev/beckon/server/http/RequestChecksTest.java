package dev.beckon.server.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.api.model.EventType;
import dev.beckon.api.model.NewGrant;
import dev.beckon.api.model.NewMessage;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestChecksTest {
    private static final int LIMIT = 300_000;
    private static final UUID ID = UUID.randomUUID();
    private static final StagedServer SERVER =
            new StagedServer(Map.of("ratelimit.enabled", "false", "http.max_json_body_bytes", "" + LIMIT));

    private final Client alex = SERVER.alex;

    @BeforeEach
    void reset() {
        SERVER.reset();
    }

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    @Test
    void theFirstStageThatRefusesGivesTheAnswer() {
        String tooLarge = "x".repeat(LIMIT + 1);
        behavior(alex.as("wrong")).raw(tooLarge).expectProblem(401, "unauthenticated");
        behavior(alex).raw(tooLarge).expectProblem(413, "payload_too_large");
        behavior(alex).raw("{").header("Content-Type", "text/plain").expectProblem(415, "unsupported_media_type");
        behavior(alex).raw("{").expectProblem(400, "malformed_request");
        behavior(alex).body(settings().put("prompt", 1)).expectFaults("/prompt invalid_type");
        behavior(alex).body(settings()).expectProblem(428, "precondition_required");
        assertThat(SERVER.calls).isEmpty();

        behavior(alex).body(settings()).ifMatch(7).expect(409);
        assertThat(SERVER.lastCall().expectedVersion()).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Bearer", "Basic YWxleDpwdw==", "alex"})
    void anythingButABearerTokenIsUnauthenticated(String header) {
        var response = SERVER.nobody.get("/me").header("Authorization", header).send();

        response.expectProblem(401, "unauthenticated");
        assertThat(response.header("WWW-Authenticate")).isEqualTo("Bearer");
    }

    @Test
    void theSchemeMayComeInAnyLetterCase() {
        SERVER.nobody.get("/me").header("Authorization", "bearer  Token").expect(409);

        assertThat(SERVER.lastCall().caller().tokenHash()).isEqualTo("Token");
    }

    static Stream<Arguments> malformed() {
        return Stream.of(
                Arguments.of("", "needs a JSON object"),
                Arguments.of(" \r\n", "needs a JSON object"),
                Arguments.of("{\"content_md\": \"secret", "ends too early"),
                Arguments.of("{\n\"content_md\": secret}", "not well formed at line 2"),
                Arguments.of("{\"content_md\": \"secret\",}", "not well formed"),
                Arguments.of("{\"content_md\": \"secret\", \"content_md\": \"b\"}", "repeats a member"),
                Arguments.of("{\"content_md\": \"secret\"} {}", "goes on after its value"),
                Arguments.of("[".repeat(100_000), "nesting"),
                Arguments.of("[" + "1,".repeat(110_000) + "1]", "tokens"),
                Arguments.of("{\"" + "secret".repeat(100) + "\": 1}", "name"),
                Arguments.of("{\"a\": " + "9".repeat(5000) + "}", "number"),
                Arguments.of("{\"content_md\": \"secret \u00e4\"}", "UTF-8"),
                Arguments.of("{\"content_md\": \"secret \u00c0\u0080\"}", "UTF-8"),
                Arguments.of("{\"content_md\": \"secret \u00ed\u00a0\u0080\"}", "UTF-8"),
                Arguments.of(new String("{}".getBytes(UTF_16LE), ISO_8859_1), "not well formed"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("malformed")
    void malformedJsonIsRefusedWithItsCause(String bytes, String cause) {
        JsonNode problem = message().raw(bytes.getBytes(ISO_8859_1)).expectProblem(400, "malformed_request");

        assertThat(problem.get("detail").asText()).contains(cause).doesNotContain("secret");
        assertThat(SERVER.calls).isEmpty();
    }

    @Test
    void aByteOrderMarkAndWindowsLineEndsMakeNoDifference() {
        message().raw("\uFEFF{\r\n\"content_md\": \"Grüße 👋\"\r\n}\r\n").expect(409);

        assertThat(SERVER.lastCall().body(NewMessage.class).contentMd()).isEqualTo("Grüße 👋");
    }

    @ParameterizedTest
    @CsvSource({
        "application/json; charset=UTF-8, 409",
        "Application/JSON;charset=\"utf-8\", 409",
        "application/json; charset=latin1, 415",
        "application/json; charset=nonsense, 415",
        "application/x-www-form-urlencoded, 415",
        "multipart/form-data, 415"
    })
    void onlyJsonInUtf8IsRead(String type, int status) {
        message().json("content_md", "hi").header("Content-Type", type).expect(status);
    }

    @Test
    void aCompressedBodyIsRefused() {
        message().json("content_md", "hi").header("Content-Encoding", "gzip").expect(415);
    }

    @Test
    void theSizeLimitHoldsToTheByteWithAndWithoutADeclaredLength() {
        String frame = "{\"content_md\":\"%s\"}";
        for (int excess = 0; excess <= 1; excess++) {
            byte[] body = frame.formatted("x".repeat(LIMIT + excess - frame.length() + 2))
                    .getBytes(ISO_8859_1);
            message().raw(body).expect(excess == 0 ? 409 : 413);
            message()
                    .raw(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))
                    .expect(excess == 0 ? 409 : 413);
        }
    }

    @Test
    void strangersGetASmallLimit() {
        SERVER.nobody.post("/auth/sessions").raw(" ".repeat(10_000)).expectProblem(413, "payload_too_large");
    }

    @Test
    void allFaultyFieldsComeInOneAnswerThatRepeatsNoValue() {
        JsonNode problem = alex.post("/threads/secret/messages")
                .idempotencyKey("secret".repeat(30))
                .json("kind", "secret", "run_id", "secret", "client_msg_id", "", "con/tent", "secret")
                .expectFaults(
                        "/id invalid_format",
                        "/Idempotency-Key too_long",
                        "/content_md required",
                        "/kind invalid_enum",
                        "/run_id invalid_format",
                        "/client_msg_id too_short",
                        "/con~1tent unknown_member");

        assertThat(problem.toString())
                .doesNotContain("secret")
                .contains("Expected one of: text, voice.", "The known members are: content_md, client_msg_id");
    }

    @Test
    void nullIsNoValue() {
        message().json("content_md", null, "kind", null).expectFaults("/content_md invalid_type", "/kind invalid_type");
        message().raw("null").expectFaults(" invalid_type");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\0b", "a\ud800", "\udc00a"})
    void textThatCannotBeStoredIsRefusedAtAnyDepth(String text) {
        ObjectNode body = settings().put("prompt", text);
        body.withArray("skills").add("fine").add(text);

        behavior(alex).body(body).expectFaults("/prompt invalid_characters", "/skills/1 invalid_characters");
    }

    @Test
    void aNameThatCannotBeStoredIsNotRepeated() {
        message().json("content_md", "hi", "a\0", 1).expectFaults(" invalid_characters");
    }

    @ParameterizedTest
    @CsvSource({
        "2147483648, too_large",
        "18446744073709551617, too_large",
        "1e30, too_large",
        "1e999, too_large",
        "-1, too_small",
        "-1e999, too_small",
        "1.5, invalid_type",
        "'\"1\"', invalid_type"
    })
    void aNumberThatFitsNoIntegerIsAFaultOfItsField(String number, String code) {
        behavior(alex).raw(settings().toString().replace("20", number)).expectFaults("/history_backfill_limit " + code);
    }

    @Test
    void aTimeKeepsItsOffset() {
        alex.post("/grants")
                .json("target_kind", "instance", "level", "read", "expires_at", "2027-02-01")
                .expectFaults("/expires_at invalid_format");
        alex.post("/grants")
                .json("target_kind", "instance", "level", "read", "expires_at", "2027-02-01T09:00:00+01:00")
                .expect(409);

        assertThat(SERVER.lastCall().body(NewGrant.class).expiresAt()).isEqualTo(Instant.parse("2027-02-01T08:00:00Z"));
    }

    @Test
    void theListOfFaultsIsBounded() {
        JsonNode problem = behavior(alex)
                .body(settings().putPOJO("skills", Collections.nCopies(20_000, 1)))
                .expectProblem(400, "validation_failed");

        assertThat(problem.get("errors")).hasSize(100);
    }

    @Test
    void aRouteWithoutABodyTakesNoneOrAnEmptyObject() {
        alex.post("/runs/{}/heartbeat", ID).expect(409);
        alex.post("/runs/{}/heartbeat", ID).json().expect(409);
        alex.post("/runs/{}/heartbeat", ID).json("state", "failed").expectFaults("/state unknown_member");
    }

    @ParameterizedTest
    @CsvSource({
        "limit=0, /limit too_small",
        "limit=ten, /limit invalid_type",
        "limit=, /limit invalid_type",
        "limit=1&limit=2, /limit duplicate",
        "after=9223372036854775808, /after too_large",
        "types=message.created%2Cnews, /types/1 invalid_enum",
        "limt=5, /limt unknown_member",
        "a%00=5, /a%00 unknown_member"
    })
    void queryParametersAreChecked(String query, String fault) {
        alex.get("/events?" + query).expectFaults(fault);
    }

    @Test
    void aQueryThatIsNoUtf8IsMalformed() {
        alex.get("/spaces?cursor=%ff").expectProblem(400, "malformed_request");
    }

    @Test
    void parametersArriveTypedOrWithTheirDefaults() {
        alex.get("/events?after=5&types=message.created,run.state_changed&types=thread.created")
                .expect(409);

        assertThat(SERVER.lastCall().parameter("after", Long.class)).isEqualTo(5);
        assertThat(SERVER.lastCall().parameter("wait_ms", Integer.class)).isZero();
        assertThat(SERVER.lastCall().parameters("types", EventType.class))
                .containsExactly(EventType.MESSAGE_CREATED, EventType.RUN_STATE_CHANGED, EventType.THREAD_CREATED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"W/\"1\"", "1", "\"1\", \"2\"", "\"01\"", "\"99999999999999999999\""})
    void anIfMatchThatIsNoVersionMatchesNone(String header) {
        behavior(alex).body(settings()).header("If-Match", header).expect(409);

        assertThat(SERVER.lastCall().expectedVersion()).isEqualTo(-1);
    }

    @Test
    void aStarIsNoPrecondition() {
        behavior(alex).body(settings()).header("If-Match", "*").expectProblem(428, "precondition_required");
    }

    @Test
    void aFingerprintIgnoresLayoutButNotContentOrPath() {
        String first = fingerprint(message().json("content_md", "hi", "kind", "text"));

        assertThat(fingerprint(message().raw("{ \"kind\": \"text\",\r\n \"content_md\": \"hi\" }")))
                .isEqualTo(first);
        assertThat(fingerprint(message().json("content_md", "ho", "kind", "text")))
                .isNotEqualTo(first);
        assertThat(fingerprint(
                        alex.post("/threads/{}/messages", UUID.randomUUID()).json("content_md", "hi", "kind", "text")))
                .isNotEqualTo(first);
    }

    @Test
    void aPasswordCannotBeGuessedFromAStoredFingerprintAlone() {
        ObjectNode user = Request.object("handle", "sam", "display_name", "Sam", "password", "a long password");

        assertThat(fingerprint(alex.post("/users").body(user)))
                .isEqualTo(fingerprint(alex.post("/users").body(user)))
                .isNotEqualTo(fingerprint(alex.as("another").post("/users").body(user)));
    }

    private String fingerprint(Request request) {
        request.idempotencyKey("k").expect(409);
        return SERVER.lastCall().caller().idempotencyKey().fingerprint();
    }

    private Request message() {
        return alex.post("/threads/{}/messages", ID);
    }

    private static Request behavior(Client client) {
        return client.put("/channels/{}/behavior", ID);
    }

    static ObjectNode settings() {
        ObjectNode settings = Request.object("history_backfill_limit", 20, "prompt", "", "skills", List.of());
        Stream.of("require_mention", "thread_require_mention", "free_response", "auto_thread", "allow_mentioned_agents")
                .forEach(name -> settings.put(name, false));
        return settings;
    }
}
