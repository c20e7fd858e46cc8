package dev.beckon.app.runs;

import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.Event;
import dev.beckon.app.port.InvocationClaims;
import dev.beckon.app.port.Keyring;
import dev.beckon.app.port.SigningKey;
import dev.beckon.app.port.TokenSigner;
import dev.beckon.app.port.Tx;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.run.Cause;
import dev.beckon.domain.run.Offer;
import dev.beckon.domain.run.Run;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A token that has been allowed and recorded. It is signed after the commit, so that the writer does not wait. */
public record Ticket(SigningKey key, InvocationClaims claims) {

    /**
     * A ticket with a new {@code jti} for work that has just passed {@code agent.invoke}.
     *
     * @param triggerKind {@code message}, {@code followup}, {@code command} or {@code autocomplete}
     */
    public static Ticket issue(
            Tx tx,
            Duration ttl,
            String triggerKind,
            Cause cause,
            UUID agentId,
            Event.Scope scope,
            @Nullable UUID runId) {
        Principal agent = tx.directory().knownPrincipal(agentId);
        Map<String, String> about = new LinkedHashMap<>();
        about.put("trigger_kind", triggerKind);
        put(about, "run_id", runId);
        put(about, "message_id", cause.messageId());
        put(about, "command_id", cause.commandId());
        put(about, "thread_id", scope.threadId());
        put(about, "channel_id", scope.channelId());
        put(about, "space_id", scope.spaceId());
        put(about, "billing_mode", agent.billingMode());
        put(about, "tool_class", agent.toolClass());
        Keyring ring = tx.directory().keyring();

        Instant issuedAt = tx.now().truncatedTo(ChronoUnit.SECONDS);
        Instant expiresAt = expiry(issuedAt, ttl);
        return new Ticket(
                ring.keys().get(0),
                new InvocationClaims(
                        ring.instanceId(), agentId, cause.personId(), tx.newId(), issuedAt, expiresAt, about));
    }

    /** A ticket for one offer of a run. */
    static Ticket issue(Journal journal, Duration ttl, Run run, Offer offer) {
        Cause cause = offer.cause();
        String kind = offer.equals(run.invocation()) ? cause.kind().name().toLowerCase(Locale.ROOT) : "followup";
        return issue(
                journal.tx(),
                ttl,
                kind,
                cause,
                run.agentId(),
                journal.scope(run.channelId(), run.threadId()),
                run.id());
    }

    /** When a token from that time ends. A JWT counts in whole seconds, and the run must know the exact moment. */
    static Instant expiry(Instant now, Duration ttl) {
        return now.truncatedTo(ChronoUnit.SECONDS).plus(ttl).truncatedTo(ChronoUnit.SECONDS);
    }

    /** The token. */
    public String sign(TokenSigner signer) {
        return signer.sign(key, claims);
    }

    private static void put(Map<String, String> claims, String name, @Nullable Object value) {
        if (value != null) {
            claims.put(name, value.toString().toLowerCase(Locale.ROOT));
        }
    }
}
