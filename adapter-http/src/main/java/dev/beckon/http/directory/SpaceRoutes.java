package dev.beckon.http.directory;

import dev.beckon.api.model.ChannelOperator;
import dev.beckon.api.model.Naming;
import dev.beckon.api.model.NewChannel;
import dev.beckon.api.model.ReadOnly;
import dev.beckon.api.model.SpaceOperator;
import dev.beckon.api.routes.SpacesApi;
import dev.beckon.app.Caller;
import dev.beckon.app.Page;
import dev.beckon.app.directory.Channels;
import dev.beckon.app.directory.Operators;
import dev.beckon.app.directory.Spaces;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.trigger.ChannelKind;
import dev.beckon.http.pipeline.Enums;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Spaces, channels and their operators. */
public final class SpaceRoutes implements SpacesApi<Caller> {
    private final Spaces spaces;
    private final Channels channels;
    private final Operators operators;

    /** Calls these use cases. */
    public SpaceRoutes(Spaces spaces, Channels channels, Operators operators) {
        this.spaces = spaces;
        this.channels = channels;
        this.operators = operators;
    }

    @Override
    public Object listSpaces(Caller caller, @Nullable String cursor, Integer limit) {
        return spaces.list(caller, new Page.Request(cursor, limit));
    }

    @Override
    public Object createSpace(Caller caller, Naming body) {
        return spaces.create(caller, body.name());
    }

    @Override
    public Object renameSpace(Caller caller, UUID id, Naming body) {
        return spaces.rename(caller, id, body.name());
    }

    @Override
    public Object setSpaceOperator(Caller caller, UUID id, SpaceOperator body) {
        return operators.setForSpace(
                caller, id, body.agentId(), Enums.orElse(Operators.ExistingThreads.KEEP, body.existingThreads()));
    }

    @Override
    public Object archiveSpace(Caller caller, UUID id) {
        return spaces.archive(caller, id);
    }

    @Override
    public Object createChannel(Caller caller, UUID id, NewChannel body) {
        return channels.create(caller, id, body.name(), Enums.orElse(ChannelKind.TEXT, body.kind()));
    }

    @Override
    public Object listChannels(Caller caller, @Nullable UUID spaceId, @Nullable String cursor, Integer limit) {
        return channels.list(caller, spaceId, new Page.Request(cursor, limit));
    }

    @Override
    public Object getChannel(Caller caller, UUID id) {
        return channels.get(caller, id);
    }

    @Override
    public Object getChannelRights(Caller caller, UUID id) {
        return channels.rights(caller, id);
    }

    @Override
    public Object renameChannel(Caller caller, UUID id, Naming body) {
        return channels.rename(caller, id, body.name());
    }

    @Override
    public Object setChannelOperator(Caller caller, UUID id, ChannelOperator body) {
        return operators.setForChannel(
                caller,
                id,
                Enums.as(Channel.OperatorMode.class, body.mode()),
                body.agentId(),
                Enums.orElse(Operators.ExistingThreads.KEEP, body.existingThreads()));
    }

    @Override
    public Object setChannelReadOnly(Caller caller, UUID id, ReadOnly body) {
        return channels.setReadOnly(caller, id, body.readOnly());
    }

    @Override
    public Object archiveChannel(Caller caller, UUID id) {
        return channels.archive(caller, id);
    }
}
