package dev.beckon.domain.trigger;

import java.util.List;
import java.util.function.Predicate;

/**
 * Decides whether an agent answers, and says why. Gather the facts, {@code decide}, run the {@link Check} that a
 * {@link Decision.Candidate} names, and {@link #settle} with its result.
 *
 * <p>All methods are pure and safe to call from any thread.
 */
public final class Triggers {
    private Triggers() {}

    /** Decides one new message. The result is never a {@link Decision.Control}. */
    public static <I> Decision<I> decide(MessageFacts<I> message) {
        return MessageTable.decide(message);
    }

    /** Decides a command that an agent owns. It is never ignored, and never becomes a follow-up. */
    public static <I> Decision<I> decide(CommandFacts<I> command) {
        I id = command.commandId();
        if (command.control()) {
            return new Decision.Control<>(id, command.owner());
        }
        if (command.activeRun() != null) {
            return new Decision.Reject<>(
                    TriggerKind.COMMAND, id, Step.COMMAND, Reason.RUN_ACTIVE, Explanations.RUN_ACTIVE);
        }
        return new Decision.Invoke<>(
                TriggerKind.COMMAND, id, command.owner(), false, false, null, null, Explanations.MODEL_COMMAND);
    }

    /**
     * Joins a decision and the result of its check into what the author sees. A decision without a candidate has no
     * check, so the verdict is then ignored.
     *
     * @throws InvalidFactsException if the verdict counts, and denies without a reason
     */
    public static Settlement settle(Decision<?> decision, Verdict verdict) {
        if (decision instanceof Decision.Reject<?> reject) {
            return refused(decision, reject.reason().code(), reject.explanation());
        }
        if (!(decision instanceof Decision.Candidate<?> candidate)) {
            return new Settlement(false, null, null, decision.explanation());
        }
        if (verdict.allowed()) {
            return new Settlement(
                    true, isMessage(decision) ? TriggerState.RECEIVED : null, null, decision.explanation());
        }
        String reason = shownReason(verdict, candidate.agent());
        return refused(decision, reason, Explanations.ofDenial(reason));
    }

    /**
     * What would make an agent answer this message: for each agent that it mentions and each operator, up to eight in
     * all, every smallest set of changes, shortest first. Empty if an agent already answers, or if nothing helps, as for
     * a bot's message.
     */
    public static <I> List<Suggestion<I>> suggest(MessageFacts<I> message) {
        return suggest(message, suggestion -> true);
    }

    /**
     * Like {@link #suggest(MessageFacts)}, with your own {@link Check} in the loop, so that nothing is suggested that it
     * would then deny.
     *
     * @param check whether it would allow, once the changes are made; it is first asked with none, if there is a candidate
     */
    public static <I> List<Suggestion<I>> suggest(MessageFacts<I> message, Predicate<Suggestion<I>> check) {
        return SuggestionSearch.search(message, check);
    }

    private static String shownReason(Verdict denial, AgentFacts<?> agent) {
        String reason = denial.reason();
        if (reason == null || reason.isBlank()) {
            throw new InvalidFactsException("reason", "is required for a denial");
        }
        return switch (reason) {
            case "agent_not_reachable" ->
                (agent.active() ? Reason.AGENT_NOT_ALLOWED_HERE : Reason.AGENT_DISABLED).code();
            case "level_insufficient", "no_grant" -> Reason.NO_TRIGGER_RIGHT.code();
            default -> reason;
        };
    }

    private static Settlement refused(Decision<?> decision, String reason, String why) {
        return new Settlement(false, isMessage(decision) ? TriggerState.FAILED : null, reason, why);
    }

    private static boolean isMessage(Decision<?> decision) {
        return decision.triggerKind() == TriggerKind.MESSAGE;
    }
}
