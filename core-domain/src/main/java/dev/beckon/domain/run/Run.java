package dev.beckon.domain.run;

import dev.beckon.domain.trigger.TriggerState;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One piece of an agent's work in one thread. Each method gives the run as it is afterwards, or throws
 * {@link InvalidTransition}.
 *
 * @param followUps those not yet absorbed, oldest first; after the end, those left over
 * @param version rises with every change that the API shows
 */
public record Run(
        UUID id,
        UUID threadId,
        UUID channelId,
        UUID agentId,
        Instant createdAt,
        Offer invocation,
        List<Offer> followUps,
        Progress progress,
        int replyCount,
        long version) {

    /** A run that waits for its agent. */
    public static Run queued(UUID id, UUID threadId, UUID channelId, UUID agentId, Offer invocation, Instant now) {
        Progress queued = new Progress(RunState.QUEUED, null, now, null, null, null, null, null);
        return new Run(id, threadId, channelId, agentId, now, invocation, List.of(), queued, 0, 1);
    }

    /** Short for the state of its progress. */
    public RunState state() {
        return progress.state();
    }

    /** What the message that caused it shows. */
    public TriggerState triggerState() {
        return switch (state()) {
            case QUEUED -> invocation.jti() == null ? TriggerState.RECEIVED : TriggerState.QUEUED;
            case RUNNING, WAITING_INPUT -> TriggerState.WORKING;
            case COMPLETED -> TriggerState.DONE;
            case FAILED -> TriggerState.FAILED;
            case CANCELLED -> TriggerState.CANCELLED;
        };
    }

    /** The work that may be delivered now, in order. A run that is to stop is given no more. */
    public List<Offer> openOffers() {
        if (!state().isActive() || progress.isStopping()) {
            return List.of();
        }
        if (state() != RunState.QUEUED) {
            return followUps;
        }
        List<Offer> offers = new ArrayList<>(followUps);
        offers.add(0, invocation);
        return offers;
    }

    /** Records a new token for one of its open offers, which supersedes the earlier ones. */
    public Run delivered(Offer offer, UUID jti, Instant expiresAt) {
        Offer sent = new Offer(offer.cause(), offer.seq(), jti, expiresAt);
        return offering(
                offer.equals(invocation) ? sent : invocation,
                followUps.stream().map(each -> each.equals(offer) ? sent : each).toList());
    }

    /** With other follow-ups. */
    public Run withFollowUps(List<Offer> offers) {
        return offering(invocation, List.copyOf(offers));
    }

    /** The pending follow-up from that message. */
    public Optional<Offer> followUp(UUID messageId) {
        return followUps.stream()
                .filter(offer -> offer.cause().sourceId().equals(messageId))
                .findFirst();
    }

    /** Without that follow-up. */
    public Run without(Offer followUp) {
        return withFollowUps(
                followUps.stream().filter(offer -> !offer.equals(followUp)).toList());
    }

    /** Running, by the token of its invocation, or again by that of a follow-up, which is then absorbed. */
    public Run started(Offer offer, Instant now, RunLimits limits) {
        UUID jti = Objects.requireNonNull(offer.jti(), "never delivered");
        return without(offer).next(progress.running(jti, now, now.plus(limits.lease())), replyCount);
    }

    /** After any call by its agent: a running run has a fresh lease. */
    public Run heardFrom(Instant now, RunLimits limits) {
        if (!state().isActive()) {
            throw progress.refusal("go on");
        }
        return state() == RunState.RUNNING ? next(progress.leasedUntil(now.plus(limits.lease())), replyCount) : this;
    }

    /** After a call that only a running run allows, such as a draft. */
    public Run working(Instant now, RunLimits limits) {
        if (state() != RunState.RUNNING) {
            throw progress.refusal("do that");
        }
        return heardFrom(now, limits);
    }

    /** After a reply of its agent, which may also ask its question while it waits for input. */
    public Run replied(Instant now, RunLimits limits) {
        if (state() == RunState.QUEUED) {
            throw progress.refusal("reply");
        }
        return next(heardFrom(now, limits).progress, replyCount + 1);
    }

    /** After its agent has taken in a follow-up. */
    public Run absorbed(Offer followUp, Instant now, RunLimits limits) {
        if (progress.isStopping()) {
            throw new InvalidTransition("A run that was asked to stop takes no follow-up; the next run gets it.");
        }
        return working(now, limits).without(followUp);
    }

    /** Waiting for a follow-up, with no lease. */
    public Run awaitingInput(Instant now) {
        return next(progress.halted(RunState.WAITING_INPUT, null, now), replyCount);
    }

    /** Cancelled at once if queued; else its agent is asked to stop, and the first reason stays. */
    public Run cancelled(String reason, Instant now) {
        if (state() == RunState.RUNNING || state() == RunState.WAITING_INPUT) {
            return progress.isStopping() ? this : next(progress.stopping(reason, now), replyCount);
        }
        return ended(new Ending(RunState.CANCELLED, reason), now);
    }

    /** Ended by its agent's word. A cancel that it obeys keeps the reason for which it was asked. */
    public Run finished(RunState end, @Nullable String reason, Instant now) {
        if (end.isActive()) {
            throw progress.refusal("end without a final state");
        }
        String why = end == RunState.CANCELLED && progress.isStopping() ? progress.cancelReason() : reason;
        return ended(new Ending(end, end == RunState.COMPLETED ? null : why), now);
    }

    /** Ended. The same end again changes nothing. */
    public Run ended(Ending ending, Instant now) {
        return state() == ending.state()
                ? this
                : next(progress.halted(ending.state(), ending.reason(), now), replyCount);
    }

    private Run next(Progress changed, int replies) {
        return new Run(
                id, threadId, channelId, agentId, createdAt, invocation, followUps, changed, replies, version + 1);
    }

    private Run offering(Offer first, List<Offer> rest) {
        return new Run(id, threadId, channelId, agentId, createdAt, first, rest, progress, replyCount, version);
    }
}
