package dev.beckon.app.messages;

import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.gate.Site;
import dev.beckon.app.model.Dispatch;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Denial;
import dev.beckon.domain.access.Level;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Resource;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.trigger.ActiveRun;
import dev.beckon.domain.trigger.AgentFacts;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Origin;
import dev.beckon.domain.trigger.Outcome;
import dev.beckon.domain.trigger.Settlement;
import dev.beckon.domain.trigger.Step;
import dev.beckon.domain.trigger.TriggerState;
import dev.beckon.domain.trigger.Triggers;
import dev.beckon.domain.trigger.Verdict;
import dev.beckon.domain.trigger.VoiceMode;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides what becomes of a message: gathers the facts, asks the rules, runs the check. It stores no message. */
final class Dispatcher {
    static final String TOO_MANY_FOLLOWUPS = "too_many_followups";

    private static final String TOO_MANY =
            "The run already has as many follow-ups as it may, so wait until the agent has taken some in.";

    private final VoiceMode voiceMode;
    private final int maxFollowUps;

    Dispatcher(Settings settings) {
        this.voiceMode = settings.get(AppKeys.VOICE_MODE);
        this.maxFollowUps = settings.get(AppKeys.MAX_FOLLOWUPS);
    }

    /** Posting and explaining both come through here, so they cannot disagree. */
    Plan plan(Gate gate, Site site, UUID messageId, boolean voice, List<String> handles) {
        View view = gate.view();
        List<Principal> mentioned = view.directory().principals(handles).stream()
                .filter(other -> other.isActive() && gate.sees(other, site.place()))
                .toList();
        Run active = view.rows().activeRun(site.thread().id()).orElse(null);
        MessageFacts<UUID> facts = facts(gate, site, messageId, voice, mentioned, active);
        Decision<UUID> decision = Triggers.decide(facts);
        Settlement settled = Triggers.settle(decision, check(gate, site, facts, decision));
        if (settled.accepted()
                && decision instanceof Decision.FollowUp
                && active != null
                && active.followUps().size() >= maxFollowUps) {
            settled = new Settlement(false, TriggerState.FAILED, TOO_MANY_FOLLOWUPS, TOO_MANY);
        }
        return new Plan(
                mentioned.stream().map(Principal::id).toList(),
                facts,
                decision,
                settled,
                dispatch(site, decision, settled));
    }

    private MessageFacts<UUID> facts(
            Gate gate, Site site, UUID messageId, boolean voice, List<Principal> mentioned, @Nullable Run active) {
        View view = gate.view();
        Channel channel = site.channel();
        Function<UUID, AgentFacts<UUID>> agent = id -> Gate.absent(view, id).asAgentIn(channel, view.now());
        UUID threadOperator = site.thread().operatorAgentId();
        return new MessageFacts<>(
                messageId,
                site.thread().id(),
                channel.id(),
                switch (gate.subject().principal().kind()) {
                    case USER -> Origin.HUMAN;
                    case AGENT -> Origin.AGENT;
                    case APP -> Origin.APP;
                },
                voice,
                channel.kind(),
                site.thread().kind(),
                threadOperator == null ? null : agent.apply(threadOperator),
                channel.operatorAgentId() == null ? null : agent.apply(channel.operatorAgentId()),
                site.entry().switches(),
                mentioned.stream()
                        .filter(other -> other.kind() == Principal.Kind.AGENT)
                        .map(other -> agent.apply(other.id()))
                        .toList(),
                gate.subject().rightsIn(site.place(), view.now()).has(Level.TRIGGER),
                active == null ? null : new ActiveRun<>(active.id(), active.agentId()),
                voiceMode);
    }

    private static Verdict check(Gate gate, Site site, MessageFacts<UUID> facts, Decision<UUID> decision) {
        if (!(decision instanceof Decision.Candidate<UUID> candidate)) {
            return Verdict.ALLOWED;
        }
        Resource work = Plan.invocation(
                site,
                facts,
                candidate,
                Gate.absent(gate.view(), candidate.agent().id()));
        Denial denial = gate.check(
                Action.AGENT_INVOKE, work, Ref.Kind.THREAD.of(site.thread().id()));
        return denial == null ? Verdict.ALLOWED : Verdict.denied(denial.code());
    }

    private static Dispatch dispatch(Site site, Decision<UUID> decision, Settlement settled) {
        if (!(decision instanceof Decision.Candidate<UUID> candidate)) {
            return new Dispatch(
                    decision.outcome(), decision.step(), settled.reason(), settled.explanation(), null, null, null);
        }
        UUID agentId = candidate.agent().id();
        if (!settled.accepted()) {
            return new Dispatch(
                    Outcome.REJECT, Step.INVOKE_CHECK, settled.reason(), settled.explanation(), agentId, null, null);
        }
        UUID runId = decision instanceof Decision.FollowUp<UUID> followUp ? followUp.runId() : null;
        UUID threadId = Plan.newThread(decision) == null ? site.thread().id() : null;
        return new Dispatch(decision.outcome(), decision.step(), null, settled.explanation(), agentId, runId, threadId);
    }
}
