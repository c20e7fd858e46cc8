package dev.beckon.testkit;

import dev.beckon.domain.trigger.ActiveRun;
import dev.beckon.domain.trigger.AgentFacts;
import dev.beckon.domain.trigger.BillingMode;
import dev.beckon.domain.trigger.ChannelKind;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Origin;
import dev.beckon.domain.trigger.Outcome;
import dev.beckon.domain.trigger.ThreadKind;
import dev.beckon.domain.trigger.VoiceMode;
import java.util.stream.Stream;

/**
 * What must hold of every decision on a message. They only forbid, so a function that is stricter than Beckon's, with
 * quiet hours for example, keeps them all.
 */
public enum SafetyProperty {
    ONLY_PEOPLE_TRIGGER("A message that no person wrote gets no reaction."),
    DIRECT_MESSAGES_STAY_PRIVATE("A direct message between people gets no reaction."),
    THE_AUTHOR_HAS_THE_RIGHT("No agent gets a message whose author lacks the trigger right."),
    ONLY_THE_ADDRESSED_AGENT("The agent is the only one mentioned or, if none is, an operator that needs no mention."),
    GUESTS_ARE_ALLOWED(
            "An agent that is not the operator is marked as a guest, is paid by the organisation, may write, and is in a channel that allows guests."),
    VOICE_IS_UNDERSTOOD("No agent gets a voice message that nobody can transcribe."),
    THREADS_OPEN_ON_REQUEST("A new thread opens only from a main thread with auto_thread on."),
    ONE_RUN_A_THREAD("No run starts in a thread that has an active one."),
    FOLLOW_UPS_STAY_WITH_THEIR_RUN(
            "A follow-up goes only to the thread's active run, and only if that is the agent's own."),
    MESSAGES_ARE_NOT_COMMANDS("A message never reaches an agent as a control command.");

    private final String sentence;

    SafetyProperty(String sentence) {
        this.sentence = sentence;
    }

    /** The property in one sentence. */
    public String sentence() {
        return sentence;
    }

    /** Throws an {@link AssertionError} with the sentence of the first property that the decision breaks. */
    public static <I> void assertAll(MessageFacts<I> message, Decision<I> decision) {
        for (SafetyProperty property : values()) {
            if (!property.holds(message, decision)) {
                throw new AssertionError(
                        "Broken: " + property.sentence + "\n  facts:    " + message + "\n  decision: " + decision);
            }
        }
    }

    /** Whether this property holds for the decision that was made on the message. */
    public <I> boolean holds(MessageFacts<I> message, Decision<I> decision) {
        boolean silent = decision.outcome() == Outcome.NONE;
        AgentFacts<I> agent =
                decision instanceof Decision.Candidate<I> candidate ? asGiven(candidate.agent(), message) : null;
        boolean newThread = decision instanceof Decision.Invoke<I> invoke && invoke.newThread() != null;
        return switch (this) {
            case ONLY_PEOPLE_TRIGGER -> silent || message.origin() == Origin.HUMAN;
            case DIRECT_MESSAGES_STAY_PRIVATE -> silent || message.channelKind() != ChannelKind.DM;
            case THE_AUTHOR_HAS_THE_RIGHT -> agent == null || message.authorHasTrigger();
            case ONLY_THE_ADDRESSED_AGENT -> agent == null || isAddressed(agent, message);
            case GUESTS_ARE_ALLOWED ->
                agent == null || (isGuest(decision) ? mayBeGuest(agent, message) : operates(agent, message));
            case VOICE_IS_UNDERSTOOD ->
                agent == null
                        || !message.voice()
                        || message.voiceMode() == VoiceMode.SERVICE
                        || (message.voiceMode() == VoiceMode.AGENT && agent.voiceInput());
            case THREADS_OPEN_ON_REQUEST ->
                !newThread
                        || (message.threadKind() == ThreadKind.MAIN
                                && message.switches().autoThread());
            case ONE_RUN_A_THREAD -> decision.outcome() != Outcome.INVOKE || newThread || message.activeRun() == null;
            case FOLLOW_UPS_STAY_WITH_THEIR_RUN ->
                !(decision instanceof Decision.FollowUp<I> followUp)
                        || new ActiveRun<>(followUp.runId(), followUp.agent().id()).equals(message.activeRun());
            case MESSAGES_ARE_NOT_COMMANDS -> decision.outcome() != Outcome.CONTROL;
        };
    }

    /** The message says what is true of an agent: the copy in a decision comes from the function under test. */
    private static <I> AgentFacts<I> asGiven(AgentFacts<I> agent, MessageFacts<I> message) {
        return Stream.concat(message.mentioned().stream(), Stream.ofNullable(message.operator()))
                .filter(given -> given.id().equals(agent.id()))
                .findFirst()
                .orElse(agent);
    }

    private static <I> boolean isAddressed(AgentFacts<I> agent, MessageFacts<I> message) {
        return message.mentioned().isEmpty()
                ? operates(agent, message) && !message.switches().needMention(message.threadKind())
                : message.mentioned().stream()
                        .allMatch(mentioned -> mentioned.id().equals(agent.id()));
    }

    private static <I> boolean operates(AgentFacts<I> agent, MessageFacts<I> message) {
        AgentFacts<I> operator = message.operator();
        return operator != null && operator.id().equals(agent.id());
    }

    private static boolean isGuest(Decision<?> decision) {
        return (decision instanceof Decision.Invoke<?> invoke && invoke.guest())
                || (decision instanceof Decision.FollowUp<?> followUp && followUp.guest());
    }

    private static boolean mayBeGuest(AgentFacts<?> agent, MessageFacts<?> message) {
        return agent.billingMode() == BillingMode.ORGANIZATION
                && agent.writeOnChannel()
                && message.switches().allowMentionedAgents();
    }
}
