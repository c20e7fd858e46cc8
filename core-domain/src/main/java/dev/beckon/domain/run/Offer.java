package dev.beckon.domain.run;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A piece of work on its way to the agent: a run's invocation, or a follow-up.
 *
 * @param seq the event that carries it; 0 for a follow-up that waits for the next run
 * @param jti its newest token, the only one that counts; null until it is first delivered
 * @param dueAt when to offer it again if nobody has taken it
 */
public record Offer(Cause cause, long seq, @Nullable UUID jti, Instant dueAt) {}
