package dev.beckon.app.port;

import dev.beckon.domain.run.RunState;
import dev.beckon.domain.trigger.Outcome;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Counts what happened, once it is durable. Every label comes from a closed list. */
public interface Metrics {
    /** A message or command was decided. */
    void decided(Outcome outcome, @Nullable String reason);

    /** A run entered a state. */
    void runBecame(RunState state);

    /** An event left for a consumer, so long after it happened. */
    void delivered(Duration lag);

    /** The check before a delivery refused. */
    void deliveryDenied(String reason);
}
