package dev.beckon.app.directory;

import dev.beckon.app.Caller;
import dev.beckon.app.Created;
import dev.beckon.app.Names;
import dev.beckon.app.Page;
import dev.beckon.app.Refusal;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Idempotency;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Resource;
import dev.beckon.domain.access.Space;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** Making, listing, renaming and archiving spaces. */
public final class Spaces {
    private final UnitOfWork work;

    /** Keeps spaces in that store. */
    public Spaces(UnitOfWork work) {
        this.work = work;
    }

    /** A new space with no operator. */
    public Created<Space> create(Caller caller, String name) {
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            gate.require(Action.SPACE_CREATE);
            Refusal.unlessValid(Names.faults("/name", name));
            return Idempotency.once(
                    tx,
                    caller,
                    Space.class,
                    () -> save(tx, gate, Action.SPACE_CREATE, new Space(tx.newId(), name, null, false, 1)));
        });
    }

    /** Those that the caller can see, by id. */
    public Page<Space> list(Caller caller, Page.Request page) {
        View view = work.current();
        Gate gate = new Gate(view, caller);
        List<Space> spaces = view.lists().spaces();
        // Whoever has a right on every space itself is spared a walk through all channels.
        Map<UUID, List<Channel>> near =
                spaces.stream().allMatch(space -> gate.allows(Action.READ, new Resource.OfSpace(space, List.of())))
                        ? Map.of()
                        : view.directory().channelsNear(caller.principalId()).stream()
                                .filter(channel -> channel.spaceId() != null)
                                .collect(Collectors.groupingBy(Channel::spaceId));
        return page.cut(
                spaces.stream()
                        .filter(space -> gate.allows(
                                Action.READ, new Resource.OfSpace(space, near.getOrDefault(space.id(), List.of())))),
                Space::id);
    }

    /** Gives it another name. */
    public Space rename(Caller caller, UUID id, String name) {
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            Space space = gate.space(Action.SPACE_UPDATE, id);
            Refusal.unlessValid(Names.faults("/name", name));
            return Archived.refuse(space).name().equals(name)
                    ? space
                    : save(
                            tx,
                            gate,
                            Action.SPACE_UPDATE,
                            new Space(id, name, space.operatorAgentId(), false, space.version() + 1));
        });
    }

    /** Archives it and all its channels, for good. */
    public Space archive(Caller caller, UUID id) {
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            Space space = Archived.refuse(gate.space(Action.SPACE_ARCHIVE, id));
            for (Channel channel : tx.lists().channels(id)) {
                if (!channel.archived()) {
                    tx.change().put(gate.journal().announce(channel.archive()));
                }
            }
            return save(
                    tx,
                    gate,
                    Action.SPACE_ARCHIVE,
                    new Space(id, space.name(), space.operatorAgentId(), true, space.version() + 1));
        });
    }

    private static Space save(DirectoryTx tx, Gate gate, Action action, Space space) {
        tx.change().put(space);
        gate.journal().allowed(action, Ref.Kind.SPACE.of(space.id()), Details.none());
        return space;
    }
}
