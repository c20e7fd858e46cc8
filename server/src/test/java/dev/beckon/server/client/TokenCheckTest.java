package dev.beckon.server.client;

import static java.util.UUID.randomUUID;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.api.model.InvocationPayload;
import dev.beckon.api.model.KeySet;
import dev.beckon.api.model.PublicKey;
import dev.beckon.app.port.InvocationClaims;
import dev.beckon.app.port.SigningKey;
import dev.beckon.server.adapter.JwtSigner;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenCheckTest {
    private static final Instant NOW = Instant.parse("2027-01-01T12:00:00Z");

    private final JwtSigner signer = new JwtSigner();
    private final SigningKey key = signer.newKey();
    private final UUID issuer = randomUUID();
    private final UUID agent = randomUUID();
    private final UUID person = randomUUID();
    private final Map<String, String> about = Map.of(
            "run_id", randomUUID().toString(),
            "thread_id", randomUUID().toString(),
            "channel_id", randomUUID().toString(),
            "space_id", randomUUID().toString(),
            "message_id", randomUUID().toString(),
            "trigger_kind", "message",
            "billing_mode", "organization");

    @Test
    void acceptsTheTokenOfThisInvocationUntilShortlyAfterItExpires() {
        String token = sign(key, issuer, agent, person, about);

        assertThat(faultOf(token, NOW.plusSeconds(64))).isEmpty();
        assertThat(faultOf(token, NOW.plusSeconds(65))).contains("it has expired by this machine's clock");
    }

    @Test
    void refusesAnotherKeyIssuerAudienceOrPerson() {
        assertThat(faultOf(sign(signer.newKey(), issuer, agent, person, about), NOW))
                .contains("no published key signed it");
        assertThat(faultOf(sign(key, randomUUID(), agent, person, about), NOW)).contains("another instance issued it");
        assertThat(faultOf(sign(key, issuer, randomUUID(), person, about), NOW)).contains("it is for another agent");
        assertThat(faultOf(sign(key, issuer, agent, randomUUID(), about), NOW))
                .contains("its sub is not the event's triggered_by");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run_id",
                "thread_id",
                "channel_id",
                "space_id",
                "message_id",
                "command_id",
                "trigger_kind",
                "billing_mode"
            })
    void refusesAClaimThatIsNotTheEvents(String name) {
        Map<String, String> other = new HashMap<>(about);
        other.put(name, randomUUID().toString());

        assertThat(faultOf(sign(key, issuer, agent, person, other), NOW))
                .contains("its " + name + " is not the event's");
    }

    private String sign(SigningKey with, UUID iss, UUID aud, UUID sub, Map<String, String> claims) {
        return signer.sign(with, new InvocationClaims(iss, aud, sub, randomUUID(), NOW, NOW.plusSeconds(60), claims));
    }

    private Optional<String> faultOf(String token, Instant now) {
        Map<String, Object> event = new HashMap<>(about);
        event.putAll(Map.of(
                "triggered_by",
                Map.of("id", person, "kind", "user", "handle", "alex", "display_name", "Alex"),
                "settings_version",
                1));
        PublicKey published = ApiClient.JSON.convertValue(
                Map.of(
                        "kty",
                        "OKP",
                        "crv",
                        "Ed25519",
                        "x",
                        key.publicKey(),
                        "kid",
                        key.kid(),
                        "alg",
                        "EdDSA",
                        "use",
                        "sig"),
                PublicKey.class);
        return new TokenCheck(issuer, agent)
                .faultOf(
                        token,
                        ApiClient.JSON.convertValue(event, InvocationPayload.class),
                        new KeySet(issuer, List.of(published)),
                        now);
    }
}
