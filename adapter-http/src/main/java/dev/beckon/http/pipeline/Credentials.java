package dev.beckon.http.pipeline;

import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.Key;
import dev.beckon.app.config.Settings;
import dev.beckon.http.document.Operation.Security;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The first stage: checks the {@code Authorization} header against what the operation asks for. */
public final class Credentials {
    /** Without it there are no metrics to read. */
    public static final Key<Optional<String>> METRICS_TOKEN =
            Key.optionalText("metrics.token", "The bearer token for /metrics, which is off without one.");

    private static final String SCHEME = "Bearer ";

    private final Authenticator authenticator;
    private final Optional<String> metricsToken;

    Credentials(Settings settings, Authenticator authenticator) {
        this.authenticator = authenticator;
        this.metricsToken = settings.get(METRICS_TOKEN);
    }

    /** The caller, where the operation has one. */
    @Nullable
    Caller check(Security security, @Nullable String authorization, UUID correlationId) {
        if (security == Security.PRINCIPAL) {
            return authenticator.authenticate(token(authorization), correlationId);
        }
        if (security == Security.METRICS) {
            byte[] expected = metricsToken.orElseThrow(Refusal::notFound).getBytes(StandardCharsets.UTF_8);
            if (!MessageDigest.isEqual(token(authorization).getBytes(StandardCharsets.UTF_8), expected)) {
                throw Refusal.of(Refusal.Code.UNAUTHENTICATED, "This is not the value of metrics.token.");
            }
        }
        return null;
    }

    private static String token(@Nullable String authorization) {
        if (authorization == null || !authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            throw Refusal.of(Refusal.Code.UNAUTHENTICATED, "Send a token in the header Authorization: Bearer TOKEN.");
        }
        return authorization.substring(SCHEME.length()).strip();
    }
}
