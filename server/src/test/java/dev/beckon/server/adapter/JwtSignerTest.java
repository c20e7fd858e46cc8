package dev.beckon.server.adapter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.app.port.InvocationClaims;
import dev.beckon.app.port.SigningKey;
import io.jsonwebtoken.Jwts;
import io.jsonwebtoken.security.Jwks;
import java.io.IOException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JwtSignerTest {
    private static final Instant LONG_AGO = Instant.parse("2020-01-01T00:00:00Z");

    private final JwtSigner signer = new JwtSigner();
    private final SigningKey key = signer.newKey();
    private final InvocationClaims claims = new InvocationClaims(
            UUID.randomUUID(),
            UUID.randomUUID(),
            UUID.randomUUID(),
            UUID.randomUUID(),
            LONG_AGO,
            LONG_AGO.plusSeconds(60),
            Map.of("trigger_kind", "message"));
    private final String token = signer.sign(key, claims);

    @Test
    void readsBackEveryClaimEvenOfAnExpiredToken() {
        assertThat(signer.verify(List.of(signer.newKey(), key), token)).contains(claims);
    }

    @Test
    void writesTheDocumentedHeaderAndPlainClaims() throws IOException {
        assertThat(part(0).get("alg").asText()).isEqualTo("EdDSA");
        assertThat(part(0).get("typ").asText()).isEqualTo("agent-invocation+jwt");
        assertThat(part(0).get("kid").asText()).isEqualTo(key.kid());
        assertThat(part(1).get("aud").textValue()).isEqualTo(claims.agentId().toString());
        assertThat(part(1).get("exp").longValue()).isEqualTo(LONG_AGO.getEpochSecond() + 60);
    }

    @Test
    void signsSoThatTheJdkVerifiesWithThePublishedKey() {
        PublicKey published = (PublicKey) Jwks.builder()
                .add(Map.of("kty", "OKP", "crv", "Ed25519", "x", key.publicKey()))
                .build()
                .toKey();

        var parsed = Jwts.parser()
                .verifyWith(published)
                .clockSkewSeconds(Integer.MAX_VALUE)
                .build()
                .parseSignedClaims(token);

        assertThat(parsed.getPayload().getId()).isEqualTo(claims.jti().toString());
    }

    @Test
    void refusesAnotherKeyEvenUnderTheSameId() {
        SigningKey other = signer.newKey();
        SigningKey impostor = new SigningKey(key.kid(), other.publicKey(), other.privateKey());

        assertThat(signer.verify(List.of(other), token)).isEmpty();
        assertThat(signer.verify(List.of(key), signer.sign(impostor, claims))).isEmpty();
    }

    @Test
    void refusesChangedClaims() throws IOException {
        String changed = encode(part(1).toString().replace("message", "command"));

        assertThat(signer.verify(List.of(key), token.replace(token.split("\\.", -1)[1], changed)))
                .isEmpty();
    }

    @Test
    void refusesAnotherAlgorithmOrType() throws IOException {
        byte[] payload = part(1).toString().getBytes(UTF_8);
        var typed = Map.of("kid", key.kid(), "typ", "agent-invocation+jwt");
        var publicAsSecret = new SecretKeySpec(Base64.getUrlDecoder().decode(key.publicKey()), "HmacSHA256");
        PrivateKey own = (PrivateKey) Jwks.builder()
                .add(Map.of("kty", "OKP", "crv", "Ed25519", "x", key.publicKey(), "d", key.privateKey()))
                .build()
                .toKey();

        assertThat(List.of(
                        Jwts.builder().header().add(typed).and().content(payload),
                        Jwts.builder()
                                .header()
                                .add(typed)
                                .and()
                                .content(payload)
                                .signWith(publicAsSecret),
                        Jwts.builder()
                                .header()
                                .keyId(key.kid())
                                .and()
                                .content(payload)
                                .signWith(own)))
                .allSatisfy(other ->
                        assertThat(signer.verify(List.of(key), other.compact())).isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "..", "a.b.c", "e30.e30.e30", "a.b.c.d.e", "bnVsbA.e30.AA", "W10.e30.AA", "ä.ö.ü"})
    void refusesTextThatIsNoToken(String text) {
        assertThat(signer.verify(List.of(key), text)).isEmpty();
    }

    @Test
    void refusesATokenThatIsCutAnywhere() {
        for (int length = 0; length < token.length(); length++) {
            assertThat(signer.verify(List.of(key), token.substring(0, length))).isEmpty();
        }
    }

    private JsonNode part(int index) throws IOException {
        return new ObjectMapper().readTree(Base64.getUrlDecoder().decode(token.split("\\.", -1)[index]));
    }

    private static String encode(String json) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(json.getBytes(UTF_8));
    }
}
