package dev.beckon.domain.behavior;

/**
 * The most that a {@link Behavior} may ask for. Both limits are inclusive.
 *
 * @param promptMaxBytes the prompt's size in UTF-8
 * @param historyBackfillLimitMax the highest {@link Behavior#historyBackfillLimit}
 */
public record BehaviorLimits(int promptMaxBytes, int historyBackfillLimitMax) {}
