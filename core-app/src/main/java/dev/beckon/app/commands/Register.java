package dev.beckon.app.commands;

import dev.beckon.app.Caller;
import dev.beckon.app.Created;
import dev.beckon.app.Page;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Idempotency;
import dev.beckon.app.model.CommandEntry;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.command.Command;
import dev.beckon.domain.command.Definition;
import dev.beckon.domain.text.FieldError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Keeps the commands of agents. Every change is announced and audited, and what changes nothing writes nothing. */
public final class Register {
    private static final Comparator<Command<UUID>> ORDER = Comparator.comparing((Command<UUID> it) -> it.name())
            .thenComparing(Command::scopeKind)
            .thenComparing(Command::id);

    private final UnitOfWork work;
    private final Definitions definitions;

    /** Takes the limits of a definition from the settings. */
    public Register(UnitOfWork work, PayloadLimit limit, Settings settings) {
        this.work = work;
        this.definitions = new Definitions(limit, settings);
    }

    /** Checks the fields, the right, the name and the agent's number of commands, in that order. */
    public Created<Command<UUID>> register(Caller caller, Definition<UUID> wanted) {
        List<FieldError> faults = definitions.faults(wanted);
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            Created<CommandEntry> made = Idempotency.once(tx, caller, CommandEntry.class, () -> {
                Refusal.unlessValid(faults);
                definitions.authorize(gate, caller.principalId(), null, wanted);
                definitions.refuseReserved(wanted);
                List<Command<UUID>> own = tx.directory().commandsOf(caller.principalId());
                definitions.requireRoom("", own.size() + 1);
                Definitions.refuseTaken(own, null, wanted);
                return new CommandEntry(Changes.put(tx, gate, null, wanted), false);
            });
            return new Created<>(made.value().command(), made.replay());
        });
    }

    /** For its owner, and for all who can see its scope. */
    public Command<UUID> get(Caller caller, UUID id) {
        return live(new Gate(work.current(), caller), id);
    }

    /** Replaces the definition. Only the new scope has to be one that the agent serves. */
    public Command<UUID> update(Caller caller, UUID id, long expectedVersion, Definition<UUID> wanted) {
        definitions.requireValid(wanted);
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            Command<UUID> before = live(gate, id);
            definitions.authorize(gate, before.ownerPrincipalId(), id, wanted);
            if (before.version() != expectedVersion) {
                throw Refusal.versionConflict(before);
            }
            definitions.refuseReserved(wanted);
            Definitions.refuseTaken(tx.directory().commandsOf(caller.principalId()), id, wanted);
            return Changes.put(tx, gate, before, wanted);
        });
    }

    /** Doing it twice changes nothing. */
    public void remove(Caller caller, UUID id) {
        work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            CommandEntry entry = load(gate, Action.COMMAND_REMOVE, id);
            if (!entry.removed()) {
                Changes.remove(tx, gate, entry.command());
            }
            return entry;
        });
    }

    /** What a channel offers, without the built-ins. */
    public Page<Command<UUID>> offered(Caller caller, UUID channelId) {
        Gate gate = new Gate(work.current(), caller);
        return Page.whole(new Spot(gate, gate.channel(Action.READ, channelId), null, false).offered(name -> true));
    }

    /** The calling agent's commands, by name and then from the widest scope to the narrowest. */
    public Page<Command<UUID>> own(Caller caller) {
        Gate gate = new Gate(work.current(), caller);
        gate.require(Action.COMMAND_LIST_OWN);
        return sorted(gate.view().directory().commandsOf(caller.principalId()));
    }

    /**
     * Makes these the calling agent's commands, all or nothing. An unchanged one needs no right, so an agent that has
     * lost one channel can still start.
     */
    public Page<Command<UUID>> reconcile(Caller caller, List<Definition<UUID>> wanted) {
        definitions.requireValid(wanted);
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            gate.require(Action.COMMAND_RECONCILE);
            Map<Definitions.Slot, Command<UUID>> left = new LinkedHashMap<>();
            tx.directory()
                    .commandsOf(caller.principalId())
                    .forEach(it -> left.put(Definitions.Slot.of(it.definition()), it));
            List<Command<UUID>> after = new ArrayList<>();
            for (Definition<UUID> definition : wanted) {
                Command<UUID> before = left.remove(Definitions.Slot.of(definition));
                if (before == null || !before.definition().equals(definition)) {
                    definitions.authorizeItem(gate, after.size(), before == null ? null : before.id(), definition);
                }
                after.add(Changes.put(tx, gate, before, definition));
            }
            left.values().forEach(missing -> Changes.remove(tx, gate, missing));
            return sorted(after);
        });
    }

    private static Page<Command<UUID>> sorted(List<Command<UUID>> commands) {
        return Page.whole(commands.stream().sorted(ORDER).toList());
    }

    private static Command<UUID> live(Gate gate, UUID id) {
        CommandEntry entry = load(gate, Action.READ, id);
        if (entry.removed()) {
            throw Refusal.notFound();
        }
        return entry.command();
    }

    private static CommandEntry load(Gate gate, Action action, UUID id) {
        CommandEntry entry = gate.view().directory().command(id).orElseThrow(Refusal::notFound);
        Command<UUID> command = entry.command();
        gate.require(action, gate.resource(command.ownerPrincipalId(), command.definition()), Ref.Kind.COMMAND.of(id));
        return entry;
    }
}
