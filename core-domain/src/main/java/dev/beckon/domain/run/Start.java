package dev.beckon.domain.run;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a genuine token does when an agent presents it to start a run.
 *
 * @param offer the work that it takes; set exactly for {@link Result#STARTS}
 */
public record Start(Result result, @Nullable Offer offer) {

    /**
     * Judges a token. Of several consumers, only the one with the newest token wins.
     *
     * @throws InvalidTransition if the run has ended
     */
    public static Start judge(Run run, UUID jti, Instant expiresAt, Instant now) {
        if (!run.state().isActive()) {
            throw run.progress().refusal("be started");
        }
        if (jti.equals(run.progress().startJti())) {
            return new Start(Result.REPEATS, null);
        }
        if (run.state() == RunState.RUNNING) {
            return new Start(Result.ALREADY_STARTED, null);
        }
        if (!now.isBefore(expiresAt)) {
            return new Start(Result.EXPIRED, null);
        }
        List<Offer> takers = run.state() == RunState.QUEUED ? List.of(run.invocation()) : run.openOffers();
        return takers.stream()
                .filter(offer -> jti.equals(offer.jti()))
                .map(offer -> new Start(Result.STARTS, offer))
                .findFirst()
                .orElse(new Start(Result.SUPERSEDED, null));
    }

    /** The possible results. */
    public enum Result {
        STARTS,
        /** It is the token that started the run: the agent lost the answer and asks again. */
        REPEATS,
        ALREADY_STARTED,
        EXPIRED,
        SUPERSEDED
    }
}
