package dev.beckon.http.decisions;

import dev.beckon.domain.trigger.ActiveRun;
import dev.beckon.domain.trigger.AgentFacts;
import dev.beckon.domain.trigger.BillingMode;
import dev.beckon.domain.trigger.ChannelKind;
import dev.beckon.domain.trigger.CommandFacts;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Origin;
import dev.beckon.domain.trigger.Switches;
import dev.beckon.domain.trigger.ThreadKind;
import dev.beckon.domain.trigger.Verdict;
import dev.beckon.domain.trigger.VoiceMode;
import java.util.List;

/** How the facts of a request are written in JSON. Nothing that grants has a default. */
final class FactsReader {
    private FactsReader() {}

    static Value<MessageFacts<ForeignId>> message() {
        Members members = new Members();
        var messageId = members.add("message_id", Value::id);
        var threadId = members.add("thread_id", Value::id);
        var channelId = members.add("channel_id", Value::id);
        var origin = members.add("origin", Value.oneOf(Origin.values()));
        var voice = members.add("voice", Value::bool);
        var channelKind = members.add("channel_kind", Value.oneOf(ChannelKind.values()));
        var threadKind = members.add("thread_kind", Value.oneOf(ThreadKind.values()));
        var threadOperator = members.add("thread_operator", agent());
        var channelOperator = members.add("channel_operator", agent());
        var switches = members.add("switches", switches());
        var mentioned = members.add("mentioned", Value.listOf(agent()));
        var authorHasTrigger = members.add("author_has_trigger", Value::bool);
        var activeRun = members.add("active_run", activeRun());
        var voiceMode = members.add("voice_mode", Value.oneOf(VoiceMode.values()));
        return json -> {
            Members.Found found = members.read(json);
            return new MessageFacts<>(
                    found.required(messageId),
                    found.required(threadId),
                    found.required(channelId),
                    found.required(origin),
                    found.orElse(voice, false),
                    found.required(channelKind),
                    found.required(threadKind),
                    found.optional(threadOperator),
                    found.optional(channelOperator),
                    found.orElse(switches, Switches.DEFAULTS),
                    found.orElse(mentioned, List.of()),
                    found.required(authorHasTrigger),
                    found.optional(activeRun),
                    found.orElse(voiceMode, VoiceMode.AGENT));
        };
    }

    static Value<CommandFacts<ForeignId>> command() {
        Members members = new Members();
        var commandId = members.add("command_id", Value::id);
        var threadId = members.add("thread_id", Value::id);
        var owner = members.add("owner", agent());
        var control = members.add("control", Value::bool);
        var activeRun = members.add("active_run", activeRun());
        return json -> {
            Members.Found found = members.read(json);
            return new CommandFacts<>(
                    found.required(commandId),
                    found.required(threadId),
                    found.required(owner),
                    found.required(control),
                    found.optional(activeRun));
        };
    }

    static Value<Verdict> verdict() {
        Members members = new Members();
        var allowed = members.add("allowed", Value::bool);
        var reason = members.add("reason", Value::text);
        return json -> {
            Members.Found found = members.read(json);
            return new Verdict(found.required(allowed), found.optional(reason));
        };
    }

    private static Value<AgentFacts<ForeignId>> agent() {
        Members members = new Members();
        var id = members.add("id", Value::id);
        var active = members.add("active", Value::bool);
        var billingMode = members.add("billing_mode", Value.oneOf(BillingMode.values()));
        var writeOnChannel = members.add("write_on_channel", Value::bool);
        var voiceInput = members.add("voice_input", Value::bool);
        return json -> {
            Members.Found found = members.read(json);
            return new AgentFacts<>(
                    found.required(id),
                    found.required(active),
                    found.required(billingMode),
                    found.required(writeOnChannel),
                    found.required(voiceInput));
        };
    }

    private static Value<ActiveRun<ForeignId>> activeRun() {
        Members members = new Members();
        var runId = members.add("run_id", Value::id);
        var agentId = members.add("agent_id", Value::id);
        return json -> {
            Members.Found found = members.read(json);
            return new ActiveRun<>(found.required(runId), found.required(agentId));
        };
    }

    private static Value<Switches> switches() {
        Members members = new Members();
        var requireMention = members.add("require_mention", Value::bool);
        var threadRequireMention = members.add("thread_require_mention", Value::bool);
        var freeResponse = members.add("free_response", Value::bool);
        var autoThread = members.add("auto_thread", Value::bool);
        var allowMentionedAgents = members.add("allow_mentioned_agents", Value::bool);
        Switches absent = Switches.DEFAULTS;
        return json -> {
            Members.Found found = members.read(json);
            return new Switches(
                    found.orElse(requireMention, absent.requireMention()),
                    found.orElse(threadRequireMention, absent.threadRequireMention()),
                    found.orElse(freeResponse, absent.freeResponse()),
                    found.orElse(autoThread, absent.autoThread()),
                    found.orElse(allowMentionedAgents, absent.allowMentionedAgents()));
        };
    }
}
