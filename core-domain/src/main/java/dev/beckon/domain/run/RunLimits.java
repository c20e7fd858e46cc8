package dev.beckon.domain.run;

import java.time.Duration;

/**
 * The deadlines of a run.
 *
 * @param queuedMaxAge how long it may wait for its agent, or for input
 * @param lease how long a running agent may be silent
 * @param maxDuration how long it may run without waiting for input
 * @param cancelGrace how long an agent has to end it after a cancel
 */
public record RunLimits(Duration queuedMaxAge, Duration lease, Duration maxDuration, Duration cancelGrace) {}
