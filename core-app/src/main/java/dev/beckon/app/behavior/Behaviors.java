package dev.beckon.app.behavior;

import dev.beckon.app.Caller;
import dev.beckon.app.Page;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.directory.Archived;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.AgentChannelConfig;
import dev.beckon.app.model.ChannelBehavior;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Resource;
import dev.beckon.domain.behavior.Behavior;
import dev.beckon.domain.behavior.BehaviorLimits;
import java.util.List;
import java.util.UUID;

/** A channel's behaviour, for those who manage it and for its operator. No other path gives out a prompt or a skill. */
public final class Behaviors {
    private final UnitOfWork work;
    private final BehaviorLimits limits;

    /** Takes the limits from the settings. */
    public Behaviors(UnitOfWork work, Settings settings) {
        this.work = work;
        this.limits = new BehaviorLimits(settings.get(AppKeys.PROMPT_MAX_BYTES), settings.get(AppKeys.BACKFILL_MAX));
    }

    /** For a holder of {@code manage}; an archived channel too. */
    public ChannelBehavior get(Caller caller, UUID channelId) {
        return config(new Gate(work.current(), caller), Action.BEHAVIOR_READ, channelId)
                .behavior();
    }

    /**
     * Replaces all settings. It checks the right, the version, the fields and the channel's state, in that order.
     *
     * @param expectedVersion from {@code If-Match}; one that no version has never matches
     */
    public ChannelBehavior put(Caller caller, UUID channelId, long expectedVersion, Behavior wanted) {
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            ChannelBehavior before =
                    config(gate, Action.BEHAVIOR_UPDATE, channelId).behavior();
            if (before.settingsVersion() != expectedVersion) {
                throw Refusal.versionConflict(before);
            }
            Refusal.unlessValid(wanted.validate(limits));
            Channel channel =
                    Archived.refuse(tx.directory().knownChannel(channelId).channel());
            ChannelBehavior after = before;
            if (!wanted.equals(before.settings())) {
                after = ChannelBehavior.of(wanted, before.settingsVersion() + 1);
                tx.change().putBehavior(channelId, after);
                announce(
                        gate.journal(), channel, after.settingsVersion(), wanted.changesAgentConfig(before.settings()));
            }
            gate.journal()
                    .allowed(Action.BEHAVIOR_UPDATE, Ref.Kind.CHANNEL.of(channelId), details(channel, before, after));
            return after;
        });
    }

    /** The live channels that the calling agent operates, by id. */
    public Page<AgentChannelConfig> served(Caller caller) {
        View view = work.current();
        Gate gate = new Gate(view, caller);
        gate.require(Action.AGENT_CONFIG_READ);
        return Page.whole(view.lists()
                .behaviors(view.directory().channelsNear(caller.principalId()).stream()
                        .filter(channel -> !channel.archived()
                                && gate.allows(Action.AGENT_CONFIG_READ, Resource.Place.of(channel)))
                        .map(Channel::id)
                        .toList()));
    }

    /** One channel that the calling agent operates; an archived one too. */
    public AgentChannelConfig servedConfig(Caller caller, UUID channelId) {
        return config(new Gate(work.current(), caller), Action.AGENT_CONFIG_READ, channelId);
    }

    private static AgentChannelConfig config(Gate gate, Action action, UUID channelId) {
        gate.channel(action, channelId);
        return gate.view().lists().behaviors(List.of(channelId)).get(0);
    }

    private static void announce(Journal journal, Channel channel, long version, boolean toOperator) {
        Event.Scope scope = Event.Scope.of(channel, null);
        Ref resource = Ref.Kind.CHANNEL.of(channel.id());
        Payload payload = new Payload.SettingsVersion(channel.id(), version);
        journal.emit(EventType.CHANNEL_SETTINGS_CHANGED, scope, resource, null, payload);
        if (toOperator && channel.operatorAgentId() != null) {
            journal.emit(EventType.AGENT_CONFIG_CHANGED, scope, resource, channel.operatorAgentId(), payload);
        }
    }

    private static Details details(Channel channel, ChannelBehavior before, ChannelBehavior after) {
        return Details.none()
                .id("space_id", channel.spaceId())
                .number("previous_settings_version", before.settingsVersion())
                .number("settings_version", after.settingsVersion())
                .flag("no_change", after.equals(before) ? true : null)
                .codes("changed", after.settings().changedFrom(before.settings()))
                .flag("require_mention", after.requireMention())
                .flag("thread_require_mention", after.threadRequireMention())
                .flag("free_response", after.freeResponse())
                .flag("auto_thread", after.autoThread())
                .flag("allow_mentioned_agents", after.allowMentionedAgents())
                .number("history_backfill_limit", after.historyBackfillLimit())
                .number("skills_count", after.skills().size());
    }
}
