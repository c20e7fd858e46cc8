package dev.beckon.server.client;

import dev.beckon.api.model.InvocationPayload;
import dev.beckon.api.model.KeySet;
import dev.beckon.api.model.PublicKey;
import dev.beckon.app.port.InvocationClaims;
import dev.beckon.server.adapter.JwtSigner;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/** What an agent checks before it works: that its own Beckon signed this very invocation for it, just now. */
final class TokenCheck {
    private static final Duration CLOCK_SKEW = Duration.ofSeconds(5);
    private static final List<String> SAME_AS_IN_EVENT = List.of(
            "run_id",
            "thread_id",
            "channel_id",
            "space_id",
            "trigger_kind",
            "billing_mode",
            "message_id",
            "command_id");

    private final JwtSigner signer = new JwtSigner();
    private final UUID issuer;
    private final UUID agentId;

    TokenCheck(UUID issuer, UUID agentId) {
        this.issuer = issuer;
        this.agentId = agentId;
    }

    /** What is wrong with the token, or nothing if it may be trusted. */
    Optional<String> faultOf(String token, InvocationPayload event, KeySet published, Instant now) {
        Map<String, String> keys = published.keys().stream().collect(Collectors.toMap(PublicKey::kid, PublicKey::x));
        InvocationClaims claims = signer.verify(keys, token).orElse(null);
        if (claims == null) {
            return Optional.of("no published key signed it");
        }
        if (!claims.issuer().equals(issuer)) {
            return Optional.of("another instance issued it");
        }
        if (!claims.agentId().equals(agentId)) {
            return Optional.of("it is for another agent");
        }
        if (!now.isBefore(claims.expiresAt().plus(CLOCK_SKEW))) {
            return Optional.of("it has expired by this machine's clock");
        }
        if (!claims.personId().equals(event.triggeredBy().id())) {
            return Optional.of("its sub is not the event's triggered_by");
        }
        Map<?, ?> members = ApiClient.JSON.convertValue(event, Map.class);
        return SAME_AS_IN_EVENT.stream()
                .filter(name -> !Objects.equals(claims.about().get(name), members.get(name)))
                .findFirst()
                .map(name -> "its " + name + " is not the event's");
    }
}
