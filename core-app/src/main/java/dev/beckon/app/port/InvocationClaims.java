package dev.beckon.app.port;

import java.time.Instant;
import java.util.Map;
import java.util.UUID;

/**
 * What an invocation token says.
 *
 * @param issuer the instance, {@code iss}
 * @param agentId {@code aud}
 * @param personId who invoked the agent, {@code sub}
 * @param about the other claims by name, such as {@code run_id} and {@code trigger_kind}
 */
public record InvocationClaims(
        UUID issuer,
        UUID agentId,
        UUID personId,
        UUID jti,
        Instant issuedAt,
        Instant expiresAt,
        Map<String, String> about) {}
