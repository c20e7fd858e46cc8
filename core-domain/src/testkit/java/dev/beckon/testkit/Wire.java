package dev.beckon.testkit;

import dev.beckon.domain.trigger.ActiveRun;
import dev.beckon.domain.trigger.AgentFacts;
import dev.beckon.domain.trigger.CommandFacts;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.NewThread;
import dev.beckon.domain.trigger.Settlement;
import dev.beckon.domain.trigger.Switches;
import dev.beckon.domain.trigger.TriggerKind;
import dev.beckon.domain.trigger.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object in the format of the {@code decide} command. The kit's strings are all plain words of its own, so they
 * need no escaping and the kit needs no JSON library.
 */
record Wire(Map<String, Object> members) {

    static Wire object() {
        return new Wire(new LinkedHashMap<>());
    }

    static Wire of(MessageFacts<String> m) {
        Switches s = m.switches();
        return object().with("message_id", m.messageId())
                .with("thread_id", m.threadId())
                .with("channel_id", m.channelId())
                .with("channel_kind", m.channelKind())
                .with("thread_kind", m.threadKind())
                .with("origin", m.origin())
                .with("voice", m.voice())
                .with("voice_mode", m.voiceMode())
                .with(
                        "switches",
                        object().with("require_mention", s.requireMention())
                                .with("thread_require_mention", s.threadRequireMention())
                                .with("free_response", s.freeResponse())
                                .with("auto_thread", s.autoThread())
                                .with("allow_mentioned_agents", s.allowMentionedAgents()))
                .with("author_has_trigger", m.authorHasTrigger())
                .with("mentioned", m.mentioned())
                .with("active_run", m.activeRun())
                .with("channel_operator", m.channelOperator())
                .with("thread_operator", m.threadOperator());
    }

    static Wire of(CommandFacts<String> c) {
        return object().with("command_id", c.commandId())
                .with("thread_id", c.threadId())
                .with("owner", c.owner())
                .with("control", c.control())
                .with("active_run", c.activeRun());
    }

    static Wire of(Verdict verdict) {
        return object().with("allowed", verdict.allowed()).with("reason", verdict.reason());
    }

    static Wire of(Settlement s) {
        return object().with("accepted", s.accepted()).with("state", s.state()).with("reason", s.reason());
    }

    static Wire of(Decision<String> decision) {
        Wire answer = object().with("outcome", decision.outcome()).with("step", decision.step());
        if (decision instanceof Decision.Reject<String> reject) {
            answer.with("reason", reject.reason());
        }
        if (decision instanceof Decision.Candidate<String> candidate) {
            answer.with("check", candidate.check())
                    .with("agent_id", candidate.agent().id());
        }
        if (decision instanceof Decision.FollowUp<String> f) {
            answer.with("run_id", f.runId())
                    .with("guest", f.guest())
                    .with("mentioned", f.mentioned())
                    .with("transcript", f.transcript());
        }
        if (decision instanceof Decision.Invoke<String> i && i.triggerKind() == TriggerKind.MESSAGE) {
            answer.with("guest", i.guest())
                    .with("mentioned", i.mentioned())
                    .with("new_thread", i.newThread())
                    .with("transcript", i.transcript());
        }
        return answer;
    }

    static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    Wire with(String name, @Nullable Object value) {
        if (value != null) {
            members.put(name, value);
        }
        return this;
    }

    @Override
    public String toString() {
        return members.entrySet().stream()
                .map(member -> json(member.getKey()) + ":" + json(member.getValue()))
                .collect(Collectors.joining(",", "{", "}"));
    }

    private static String json(Object value) {
        if (value instanceof AgentFacts<?> a) {
            return json(object().with("id", a.id())
                    .with("active", a.active())
                    .with("billing_mode", a.billingMode())
                    .with("write_on_channel", a.writeOnChannel())
                    .with("voice_input", a.voiceInput()));
        }
        if (value instanceof ActiveRun<?> run) {
            return json(object().with("run_id", run.runId()).with("agent_id", run.agentId()));
        }
        if (value instanceof NewThread<?> t) {
            return json(object().with("channel_id", t.channelId())
                    .with("parent_message_id", t.parentMessageId())
                    .with("operator_agent_id", t.operatorAgentId()));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Wire::json).collect(Collectors.joining(",", "[", "]"));
        }
        if (value instanceof Enum<?> constant) {
            return json(name(constant));
        }
        return value instanceof String ? "\"" + value + "\"" : value.toString();
    }
}
