package dev.beckon.http.behavior;

import dev.beckon.api.model.BehaviorSettings;
import dev.beckon.api.routes.BehaviorApi;
import dev.beckon.app.Caller;
import dev.beckon.app.behavior.Behaviors;
import dev.beckon.domain.behavior.Behavior;
import java.util.UUID;

/** Behaviour, for those who manage a channel and for its operator. */
public final class BehaviorRoutes implements BehaviorApi<Caller> {
    private final Behaviors behaviors;

    /** Calls these use cases. */
    public BehaviorRoutes(Behaviors behaviors) {
        this.behaviors = behaviors;
    }

    @Override
    public Object getChannelBehavior(Caller caller, UUID id) {
        return behaviors.get(caller, id);
    }

    @Override
    public Object putChannelBehavior(Caller caller, UUID id, long expectedVersion, BehaviorSettings body) {
        return behaviors.put(
                caller,
                id,
                expectedVersion,
                new Behavior(
                        body.requireMention(),
                        body.threadRequireMention(),
                        body.freeResponse(),
                        body.autoThread(),
                        body.allowMentionedAgents(),
                        body.historyBackfillLimit(),
                        body.prompt(),
                        body.skills()));
    }

    @Override
    public Object listServedChannels(Caller caller) {
        return behaviors.served(caller);
    }

    @Override
    public Object getServedChannelConfig(Caller caller, UUID id) {
        return behaviors.servedConfig(caller, id);
    }
}
