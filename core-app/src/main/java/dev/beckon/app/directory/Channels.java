package dev.beckon.app.directory;

import dev.beckon.app.Caller;
import dev.beckon.app.Created;
import dev.beckon.app.Names;
import dev.beckon.app.Page;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Idempotency;
import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Resource;
import dev.beckon.domain.access.Rights;
import dev.beckon.domain.access.Space;
import dev.beckon.domain.behavior.Behavior;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.trigger.ChannelKind;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Making, reading and changing channels, those for direct messages too. */
public final class Channels {
    private final UnitOfWork work;
    private final Behavior initial;

    /** Takes a new channel's behaviour from the settings. */
    public Channels(UnitOfWork work, Settings settings) {
        this.work = work;
        this.initial = Behavior.initial(settings.get(AppKeys.BACKFILL_DEFAULT));
    }

    /** A new text or forum channel that inherits its space's operator. */
    public Created<Channel> create(Caller caller, UUID spaceId, String name, ChannelKind kind) {
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            Space space = gate.space(Action.CHANNEL_CREATE, spaceId);
            Refusal.unlessValid(Names.faults("/name", name));
            if (kind == ChannelKind.DM) {
                throw Refusal.invalid("/kind", FieldError.Code.INVALID_ENUM, "A space has text and forum channels.");
            }
            return Idempotency.once(tx, caller, Channel.class, () -> {
                UUID operator = Archived.refuse(space).operatorAgentId();
                UUID main = kind == ChannelKind.FORUM ? null : tx.newId();
                return add(
                        tx,
                        gate,
                        Action.CHANNEL_CREATE,
                        new Channel(
                                tx.newId(),
                                spaceId,
                                kind,
                                name,
                                main,
                                null,
                                Channel.OperatorMode.INHERIT,
                                operator,
                                false,
                                false,
                                1,
                                1));
            });
        });
    }

    /** The dm of the caller and these people, which is made if they have none yet. */
    public Created<Channel> openDirect(Caller caller, List<UUID> others) {
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            gate.require(Action.DM_CREATE);
            return Idempotency.replay(tx, caller, Channel.class).orElseGet(() -> {
                List<UUID> people = participants(tx, caller, others);
                return tx.lists()
                        .directChannel(people)
                        .map(existing -> new Created<>(existing, Created.Replay.EXISTING))
                        .orElseGet(() -> Idempotency.once(
                                tx,
                                caller,
                                Channel.class,
                                () -> add(
                                        tx,
                                        gate,
                                        Action.DM_CREATE,
                                        new Channel(
                                                tx.newId(),
                                                null,
                                                ChannelKind.DM,
                                                null,
                                                tx.newId(),
                                                people,
                                                Channel.OperatorMode.NONE,
                                                null,
                                                false,
                                                false,
                                                1,
                                                1))));
            });
        });
    }

    /** One that the caller can read. */
    public Channel get(Caller caller, UUID id) {
        return new Gate(work.current(), caller).channel(Action.READ, id).channel();
    }

    /** What the caller holds on one that it can read. */
    public Rights rights(Caller caller, UUID id) {
        Gate gate = new Gate(work.current(), caller);
        Channel channel = gate.channel(Action.READ, id).channel();
        return gate.subject().rightsIn(Resource.Place.of(channel), gate.view().now());
    }

    /** Those that the caller can read, by id; of one space, if it is given. */
    public Page<Channel> list(Caller caller, @Nullable UUID spaceId, Page.Request page) {
        View view = work.current();
        Gate gate = new Gate(view, caller);
        return page.cut(
                view.directory().channelsNear(caller.principalId()).stream()
                        .filter(channel -> spaceId == null || spaceId.equals(channel.spaceId()))
                        .filter(channel -> gate.allows(Action.READ, Resource.Place.of(channel))),
                Channel::id);
    }

    /** Gives it another name. */
    public Channel rename(Caller caller, UUID id, String name) {
        return change(caller, Action.CHANNEL_UPDATE, id, channel -> {
            Refusal.unlessValid(Names.faults("/name", name));
            return name.equals(channel.name()) ? channel : channel.named(name);
        });
    }

    /** Freezes it for all, owners too, or thaws it. */
    public Channel setReadOnly(Caller caller, UUID id, boolean readOnly) {
        return change(
                caller,
                Action.CHANNEL_SET_READ_ONLY,
                id,
                channel -> channel.readOnly() == readOnly ? channel : channel.withReadOnly(readOnly));
    }

    /** Archives it for good. It stays readable. */
    public Channel archive(Caller caller, UUID id) {
        return change(caller, Action.CHANNEL_ARCHIVE, id, Channel::archive);
    }

    private Channel change(Caller caller, Action action, UUID id, UnaryOperator<Channel> change) {
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            Channel before = Archived.refuse(gate.channel(action, id).channel());
            Channel after = change.apply(before);
            if (!after.equals(before)) {
                tx.change().put(gate.journal().announce(after));
                gate.journal()
                        .allowed(action, Ref.Kind.CHANNEL.of(id), Details.none().flag("read_only", after.readOnly()));
            }
            return after;
        });
    }

    private Channel add(DirectoryTx tx, Gate gate, Action action, Channel channel) {
        tx.change().add(channel, initial);
        if (channel.mainThreadId() != null) {
            tx.put(ChatThread.main(channel.mainThreadId(), channel.id(), tx.now()));
        }
        gate.journal()
                .allowed(
                        action,
                        Ref.Kind.CHANNEL.of(channel.id()),
                        Details.none().id("space_id", channel.spaceId()).code("kind", channel.kind()));
        return gate.journal().announce(channel);
    }

    private static List<UUID> participants(View view, Caller caller, List<UUID> others) {
        Refusal.unlessValid(IntStream.range(0, others.size())
                .filter(i -> view.directory()
                        .principal(others.get(i))
                        .filter(other -> other.isPerson() && other.isActive())
                        .isEmpty())
                .mapToObj(i -> FieldError.of(
                        "/participant_ids/" + i, FieldError.Code.INVALID, "It must be the id of an active person."))
                .toList());
        List<UUID> people = Stream.concat(Stream.of(caller.principalId()), others.stream())
                .distinct()
                .sorted()
                .toList();
        if (people.size() < 2) {
            throw Refusal.invalid("/participant_ids", FieldError.Code.TOO_SHORT, "Name at least one other person.");
        }
        return people;
    }
}
