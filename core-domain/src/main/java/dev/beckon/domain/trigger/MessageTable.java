package dev.beckon.domain.trigger;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The decision table for a message. Read it top to bottom: the first row that decides wins. */
final class MessageTable {
    private MessageTable() {}

    static <I> Decision<I> decide(MessageFacts<I> message) {
        if (message.origin() != Origin.HUMAN) {
            return none(message, Step.ORIGIN, Explanations.NOT_HUMAN);
        }
        if (message.channelKind() == ChannelKind.DM) {
            return none(message, Step.DIRECT_MESSAGE, Explanations.DIRECT_MESSAGE);
        }
        return message.mentioned().isEmpty() ? withoutMention(message) : withMention(message);
    }

    private static <I> Decision<I> withMention(MessageFacts<I> message) {
        if (namesSeveral(message.mentioned())) {
            return reject(message, Step.MENTIONS, Reason.MULTIPLE_AGENTS_MENTIONED, Explanations.MULTIPLE_AGENTS);
        }
        AgentFacts<I> agent = message.mentioned().get(0);
        AgentFacts<I> operator = message.operator();
        if (operator != null && operator.id().equals(agent.id())) {
            return withCandidate(message, agent, false, Explanations.OPERATOR_MENTIONED);
        }
        if (message.switches().admitsGuest(agent)) {
            return withCandidate(message, agent, true, Explanations.GUEST_MENTIONED);
        }
        return reject(
                message,
                Step.MENTIONS,
                Reason.AGENT_NOT_ALLOWED_HERE,
                Explanations.ofNoGuest(agent, message.switches()));
    }

    private static <I> Decision<I> withoutMention(MessageFacts<I> message) {
        boolean main = message.threadKind() == ThreadKind.MAIN;
        AgentFacts<I> operator = message.operator();
        if (operator == null) {
            return none(
                    message,
                    Step.MENTIONS,
                    main ? Explanations.CHANNEL_WITHOUT_OPERATOR : Explanations.THREAD_WITHOUT_OPERATOR);
        }
        if (message.switches().needMention(message.threadKind())) {
            return none(
                    message, Step.MENTIONS, main ? Explanations.REQUIRE_MENTION : Explanations.THREAD_REQUIRE_MENTION);
        }
        if (message.switches().freeResponse()) {
            return withCandidate(message, operator, false, Explanations.FREE_RESPONSE);
        }
        return withCandidate(
                message,
                operator,
                false,
                main ? Explanations.MAIN_NEEDS_NO_MENTION : Explanations.THREAD_NEEDS_NO_MENTION);
    }

    private static <I> Decision<I> withCandidate(
            MessageFacts<I> message, AgentFacts<I> agent, boolean guest, String why) {
        boolean mentioned = !message.mentioned().isEmpty();
        if (!message.authorHasTrigger()) {
            // Someone who asked for no agent is not told off for lacking the right.
            return mentioned
                    ? reject(message, Step.TRIGGER_RIGHT, Reason.NO_TRIGGER_RIGHT, Explanations.NO_TRIGGER_RIGHT)
                    : none(message, Step.TRIGGER_RIGHT, Explanations.SILENT_WITHOUT_RIGHT);
        }

        Transcript transcript = message.voice() ? transcript(message.voiceMode(), agent) : null;
        if (message.voice() && transcript == null) {
            boolean off = message.voiceMode() == VoiceMode.OFF;
            return reject(
                    message,
                    Step.VOICE,
                    Reason.VOICE_UNSUPPORTED,
                    off ? Explanations.VOICE_OFF : Explanations.NO_VOICE_INPUT);
        }

        NewThread<I> newThread = newThread(message);
        ActiveRun<I> run = message.activeRun();
        if (newThread == null && run != null) {
            return run.agentId().equals(agent.id())
                    ? new Decision.FollowUp<>(message.messageId(), agent, guest, mentioned, run.runId(), transcript)
                    : reject(message, Step.ACTIVE_RUN, Reason.RUN_ACTIVE_OTHER_AGENT, Explanations.OTHER_AGENT_RUNS);
        }
        return new Decision.Invoke<>(
                TriggerKind.MESSAGE, message.messageId(), agent, guest, mentioned, newThread, transcript, why);
    }

    private static <I> boolean namesSeveral(List<AgentFacts<I>> mentioned) {
        for (int i = 1; i < mentioned.size(); i++) {
            if (!mentioned.get(i).id().equals(mentioned.get(0).id())) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Transcript transcript(VoiceMode mode, AgentFacts<?> agent) {
        if (mode == VoiceMode.SERVICE) {
            return Transcript.SERVICE;
        }
        return mode == VoiceMode.AGENT && agent.voiceInput() ? Transcript.AGENT : null;
    }

    private static <I> @Nullable NewThread<I> newThread(MessageFacts<I> message) {
        if (message.threadKind() != ThreadKind.MAIN || !message.switches().autoThread()) {
            return null;
        }
        AgentFacts<I> operator = message.channelOperator();
        return new NewThread<>(message.channelId(), message.messageId(), operator == null ? null : operator.id());
    }

    private static <I> Decision<I> none(MessageFacts<I> message, Step step, String why) {
        return new Decision.None<>(message.messageId(), step, why);
    }

    private static <I> Decision<I> reject(MessageFacts<I> message, Step step, Reason reason, String why) {
        return new Decision.Reject<>(TriggerKind.MESSAGE, message.messageId(), step, reason, why);
    }
}
