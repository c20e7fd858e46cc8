package dev.beckon.domain.trigger;

import java.util.HashSet;
import java.util.Set;

/**
 * The rules a second time, as flat formulas over sets instead of a table with early exits. It calls nothing of the real
 * code but the accessors of the facts.
 */
final class PlainModel {
    private PlainModel() {}

    /** A decision with every field side by side, null where it has none. */
    record Flat(
            Outcome outcome,
            Step step,
            Reason reason,
            TriggerKind kind,
            String triggerId,
            Check check,
            AgentFacts<String> agent,
            boolean guest,
            boolean mentioned,
            NewThread<String> newThread,
            String runId,
            Transcript transcript) {

        static Flat of(Decision<String> d) {
            var invoke = d instanceof Decision.Invoke<String> it ? it : null;
            var followUp = d instanceof Decision.FollowUp<String> it ? it : null;
            return new Flat(
                    d.outcome(),
                    d.step(),
                    d instanceof Decision.Reject<String> it ? it.reason() : null,
                    d.triggerKind(),
                    d.triggerId(),
                    d instanceof Decision.Candidate<String> it ? it.check() : null,
                    d instanceof Decision.Candidate<String> it ? it.agent() : null,
                    (invoke != null && invoke.guest()) || (followUp != null && followUp.guest()),
                    (invoke != null && invoke.mentioned()) || (followUp != null && followUp.mentioned()),
                    invoke != null ? invoke.newThread() : null,
                    followUp != null ? followUp.runId() : null,
                    invoke != null ? invoke.transcript() : followUp != null ? followUp.transcript() : null);
        }
    }

    static Flat decide(MessageFacts<String> m) {
        Switches s = m.switches();
        boolean main = m.threadKind() == ThreadKind.MAIN;
        AgentFacts<String> operator = main ? m.channelOperator() : m.threadOperator();
        Set<String> named = new HashSet<>();
        m.mentioned().forEach(agent -> named.add(agent.id()));

        boolean unasked = s.freeResponse() || (main && !s.requireMention()) || (!main && !s.threadRequireMention());
        AgentFacts<String> a = named.size() == 1 ? m.mentioned().get(0) : named.isEmpty() && unasked ? operator : null;
        boolean operates = a != null && operator != null && a.id().equals(operator.id());
        boolean guest = a != null
                && !operates
                && s.allowMentionedAgents()
                && a.writeOnChannel()
                && a.billingMode() == BillingMode.ORGANIZATION;
        boolean heard =
                m.voiceMode() == VoiceMode.SERVICE || (m.voiceMode() == VoiceMode.AGENT && a != null && a.voiceInput());
        boolean opens = main && s.autoThread();
        boolean held = !opens && m.activeRun() != null;
        boolean own = held && a != null && m.activeRun().agentId().equals(a.id());

        Step step = m.origin() != Origin.HUMAN
                ? Step.ORIGIN
                : m.channelKind() == ChannelKind.DM
                        ? Step.DIRECT_MESSAGE
                        : !operates && !guest
                                ? Step.MENTIONS
                                : !m.authorHasTrigger()
                                        ? Step.TRIGGER_RIGHT
                                        : m.voice() && !heard ? Step.VOICE : held ? Step.ACTIVE_RUN : Step.INVOKE_CHECK;
        Reason reason = switch (step) {
            case MENTIONS ->
                named.isEmpty()
                        ? null
                        : named.size() > 1 ? Reason.MULTIPLE_AGENTS_MENTIONED : Reason.AGENT_NOT_ALLOWED_HERE;
            case TRIGGER_RIGHT -> named.isEmpty() ? null : Reason.NO_TRIGGER_RIGHT;
            case VOICE -> Reason.VOICE_UNSUPPORTED;
            case ACTIVE_RUN -> own ? null : Reason.RUN_ACTIVE_OTHER_AGENT;
            default -> null;
        };
        if (step != Step.INVOKE_CHECK && !(step == Step.ACTIVE_RUN && own)) {
            Outcome outcome = reason == null ? Outcome.NONE : Outcome.REJECT;
            return new Flat(
                    outcome,
                    step,
                    reason,
                    TriggerKind.MESSAGE,
                    m.messageId(),
                    null,
                    null,
                    false,
                    false,
                    null,
                    null,
                    null);
        }
        return new Flat(
                own ? Outcome.FOLLOWUP : Outcome.INVOKE,
                step,
                null,
                TriggerKind.MESSAGE,
                m.messageId(),
                own ? Check.FOLLOWUP : Check.INVOKE,
                a,
                guest,
                !named.isEmpty(),
                opens ? new NewThread<>(m.channelId(), m.messageId(), operator == null ? null : operator.id()) : null,
                own ? m.activeRun().runId() : null,
                m.voice() ? Transcript.valueOf(m.voiceMode().name()) : null);
    }

    static Flat decide(CommandFacts<String> c) {
        boolean goes = c.control() || c.activeRun() == null;
        return new Flat(
                c.control() ? Outcome.CONTROL : goes ? Outcome.INVOKE : Outcome.REJECT,
                Step.COMMAND,
                goes ? null : Reason.RUN_ACTIVE,
                TriggerKind.COMMAND,
                c.commandId(),
                goes ? Check.INVOKE : null,
                goes ? c.owner() : null,
                false,
                false,
                null,
                null,
                null);
    }

    /** The settlement, with an empty explanation. */
    static Settlement settle(Flat d, Verdict v) {
        boolean accepted = d.check() != null && v.allowed();
        String reason = d.reason() != null
                ? d.reason().code()
                : d.check() == null || accepted
                        ? null
                        : Set.of("no_grant", "level_insufficient").contains(v.reason())
                                ? "no_trigger_right"
                                : !v.reason().equals("agent_not_reachable")
                                        ? v.reason()
                                        : d.agent().active() ? "agent_not_allowed_here" : "agent_disabled";
        TriggerState state = accepted ? TriggerState.RECEIVED : reason != null ? TriggerState.FAILED : null;
        return new Settlement(accepted, d.kind() == TriggerKind.MESSAGE ? state : null, reason, "");
    }
}
