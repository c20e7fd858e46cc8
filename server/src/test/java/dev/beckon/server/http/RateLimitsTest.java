package dev.beckon.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.beckon.app.Refusal;
import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.document.Operation;
import dev.beckon.http.limits.TrustedProxies;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RateLimitsTest {
    private static final int REACHED = 409;
    private static final UUID ID = UUID.randomUUID();

    private StagedServer server;

    @AfterEach
    void stop() {
        if (server != null) {
            server.close();
        }
    }

    @Test
    void aBurstPassesAndThenTheSteadyRate() {
        server = new StagedServer(Map.of("ratelimit.message.per_minute", "10"));

        assertThat(passes(message(server.alex), 50)).isEqualTo(40);
        Response refused = message(server.alex).send();
        refused.expectProblem(429, "rate_limited");
        assertThat(refused.header("Retry-After")).isEqualTo("6");

        server.advance(Duration.ofSeconds(12));
        assertThat(passes(message(server.alex), 5)).isEqualTo(2);
    }

    @Test
    void eachPrincipalAndClassHasItsOwnBucket() {
        server = new StagedServer(Map.of("ratelimit.message.burst", "1"));

        assertThat(passes(message(server.alex), 2)).isOne();
        message(server.nobody.as("sam")).expect(REACHED);
        server.alex.get("/me").expect(REACHED);
    }

    @Test
    void onlyAgentsGetTheRoomOfAgentsAndTheirRepliesCountThere() {
        server = new StagedServer(Map.of("ratelimit.message.burst", "1", "ratelimit.agent_runtime.burst", "3"));
        Client agent = server.nobody.as("agent");

        assertThat(passes(message(agent), 2)).isEqualTo(2);
        assertThat(passes(agent.post("/runs/{}/heartbeat", ID), 2)).isOne();
        assertThat(passes(server.alex.post("/runs/{}/heartbeat", ID), 3)).isOne();
    }

    @Test
    void theLimitComesAfterAuthenticationAndBeforeTheBody() {
        server = new StagedServer(Map.of("ratelimit.message.burst", "1"));

        message(server.alex).raw("{").expect(400);
        message(server.alex).raw("{").expect(429);
        message(server.alex.as("wrong")).expect(401);
    }

    @Test
    void limitsCanBeTurnedOff() {
        server = new StagedServer(Map.of("ratelimit.message.burst", "1", "ratelimit.enabled", "false"));

        assertThat(passes(message(server.alex), 3)).isEqualTo(3);
    }

    @Test
    void everyOperationOfAPrincipalHasAClass() {
        assertThat(ApiDocument.INSTANCE.operations())
                .filteredOn(operation -> operation.security() == Operation.Security.PRINCIPAL)
                .isNotEmpty()
                .allSatisfy(operation ->
                        assertThat(operation.rateClass()).as(operation.id()).isNotNull());
    }

    @Test
    void onlyWrongPasswordsCount() {
        server = new StagedServer(Map.of("ratelimit.sign_in.burst", "2"));
        Request stepUp = server.alex.post("/auth/step-up").json("password", "a password");

        server.stage(call -> null);
        IntStream.range(0, 5).forEach(i -> stepUp.expect(204));
        refuseAll(Refusal.Code.UNAVAILABLE);
        IntStream.range(0, 5).forEach(i -> stepUp.expect(503));
        refuseAll(Refusal.Code.STEP_UP_REQUIRED);
        assertThat(passes(stepUp, 5)).isEqualTo(2);
    }

    @Test
    void guessesAtOneHandleAreLimitedAcrossAddressesAndSpellings() {
        server = new StagedServer(Map.of("ratelimit.sign_in.burst", "2", "http.trusted_proxies", "127.0.0.1"));
        refuseAll(Refusal.Code.UNAUTHENTICATED);

        signIn("alex", "192.0.2.1").expect(401);
        signIn(" Alex", "192.0.2.2").expect(401);
        signIn("ALEX", "192.0.2.3").expect(429);
        signIn("sam", "192.0.2.3").expect(401);
        server.advance(Duration.ofSeconds(2));
        signIn("alex", "192.0.2.3").expect(401);
    }

    @Test
    void aForwardedAddressCountsForNothingByDefault() {
        server = new StagedServer(Map.of("ratelimit.sign_in.burst", "2"));
        refuseAll(Refusal.Code.UNAUTHENTICATED);

        signIn("alex", "192.0.2.1").expect(401);
        signIn("sam", "192.0.2.2").expect(401);
        signIn("robin", "192.0.2.3").expect(429);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "192.0.2.9        | 198.51.100.1                 | 192.0.2.9",
                "10.0.0.1         | 198.51.100.1                 | 198.51.100.1",
                "10.0.0.1         | 203.0.113.5, 198.51.100.1    | 198.51.100.1",
                "10.0.0.1         | 198.51.100.1:4711, 10.1.2.3  | 198.51.100.1",
                "10.0.0.1         | 198.51.100.1, example.com    | 10.0.0.1",
                "10.0.0.1         | ''                           | 10.0.0.1",
                "[0:0:0:0:0:0:0:1]| ::ffff:198.51.100.1          | 198.51.100.1",
                "10.0.0.1         | [2001:db8:0:1:2:3:4:5]:4711  | 2001:db8:0:1::/64"
            })
    void theClientIsTheNearestAddressThatIsNoTrustedProxy(String peer, String forwarded, String client) {
        TrustedProxies proxies = TrustedProxies.KEY.parser().apply("10.0.0.0/8, ::1");

        assertThat(proxies.client(peer, List.of(forwarded))).isEqualTo(client);
    }

    @Test
    void aProxyThatIsNoAddressStopsTheStart() {
        assertThatThrownBy(() -> new StagedServer(Map.of("http.trusted_proxies", "proxy.example.com")))
                .hasMessageStartingWith("http.trusted_proxies must be addresses or ranges");
    }

    private void refuseAll(Refusal.Code code) {
        server.stage(call -> {
            throw Refusal.of(code, "No.");
        });
    }

    private Request signIn(String handle, String forwardedFor) {
        return server.nobody
                .post("/auth/sessions")
                .header("X-Forwarded-For", forwardedFor)
                .json("handle", handle, "password", "a guess");
    }

    private static Request message(Client client) {
        return client.post("/threads/{}/messages", ID).json("content_md", "hi");
    }

    private static long passes(Request request, int tries) {
        return IntStream.range(0, tries)
                .filter(i -> request.send().status() != 429)
                .count();
    }
}
