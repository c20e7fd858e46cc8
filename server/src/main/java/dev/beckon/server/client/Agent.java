package dev.beckon.server.client;

import dev.beckon.api.model.Ack;
import dev.beckon.api.model.Event;
import dev.beckon.api.model.EventBatch;
import dev.beckon.api.model.InvocationPayload;
import dev.beckon.api.model.InvocationToken;
import dev.beckon.api.model.KeySet;
import dev.beckon.api.model.Principal;
import dev.beckon.api.model.PrincipalKind;
import dev.beckon.api.model.Run;
import dev.beckon.server.cli.Failure;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One consumer of an agent's invocations. It takes one at a time and only when asked, so work that cannot start yet
 * stays with the server, where it is safe and where another consumer can have it.
 */
public final class Agent {
    private static final Logger LOG = LoggerFactory.getLogger(Agent.class);
    private static final String KEYS = "/instance/jwks";

    private final ApiClient api;
    private final String consumer;
    private final Principal self;
    private final TokenCheck check;
    private long acknowledged = -1;

    /**
     * Asks the server who it is and whose token this is. It does not try again, so a wrong address shows at once.
     *
     * @param consumer names the durable cursor
     */
    public Agent(ApiClient api, String consumer) {
        this.api = api;
        this.consumer = "/agents/me/consumers/" + consumer;
        KeySet published = api.as("").get(KEYS, KeySet.class);
        self = api.get("/me", Principal.class);
        if (self.kind() != PrincipalKind.AGENT) {
            throw new Failure("the token belongs to " + self.handle() + ", who is not an agent");
        }
        check = new TokenCheck(published.issuer(), self.id());
    }

    /** The agent's handle. */
    public String handle() {
        return self.handle();
    }

    /**
     * Waits for an invocation, verifies its token and starts its run, through any outage of the server. For one thread
     * at a time.
     *
     * @throws ApiException if the server refuses this consumer for good
     */
    public StartedRun nextRun() {
        while (true) {
            EventBatch batch = Backoff.untilAnswered(this::poll);
            Optional<StartedRun> started = batch.events().stream().findFirst().flatMap(this::start);
            acknowledge(batch.nextCursor());
            if (started.isPresent()) {
                return started.get();
            }
        }
    }

    private EventBatch poll() {
        String poll = consumer + "/events?types=agent.invocation&limit=1&wait_ms=20000";
        try {
            return api.get(poll, EventBatch.class);
        } catch (ApiException refusal) {
            if (refusal.status() != 410) {
                throw refusal;
            }
            LOG.warn("The consumer was away too long and starts anew, with all invocations that still wait");
            api.post(consumer + "/reset", Map.of());
            return api.get(poll, EventBatch.class);
        }
    }

    // An invocation that is passed over is not lost: the server offers it again once its token has expired.
    private Optional<StartedRun> start(Event event) {
        InvocationPayload invocation = ApiClient.JSON.convertValue(event.payload(), InvocationPayload.class);
        String token = Objects.requireNonNullElse(event.invocationToken(), "");
        // Read for each token, so a new key is known and a withdrawn one is not.
        KeySet published = Backoff.untilAnswered(() -> api.get(KEYS, KeySet.class));
        Optional<String> fault = check.faultOf(token, invocation, published, Instant.now());
        if (fault.isPresent()) {
            LOG.warn("Run {} is not started, because of its token: {}", invocation.runId(), fault.get());
            return Optional.empty();
        }
        try {
            String path = "/runs/" + invocation.runId() + "/start";
            return Optional.of(new StartedRun(
                    api, Backoff.untilAnswered(() -> api.post(path, new InvocationToken(token), Run.class))));
        } catch (ApiException refusal) {
            LOG.info("Run {} is not started: {}", invocation.runId(), refusal.getMessage());
            return Optional.empty();
        }
    }

    private void acknowledge(long seq) {
        try {
            if (seq != acknowledged) {
                api.post(consumer + "/ack", new Ack(seq));
                acknowledged = seq;
            }
        } catch (ApiException fault) {
            // Harmless: the server skips an invocation whose run has started.
            LOG.debug("An acknowledgement failed: {}", fault.getMessage());
        }
    }
}
