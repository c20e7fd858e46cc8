package dev.beckon.app.commands;

import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.CommandEntry;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.Payload.CommandChanged.Change;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.command.Command;
import dev.beckon.domain.command.Definition;
import dev.beckon.domain.command.ScopeKind;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes an allowed change of the calling agent's commands, with its event and its audit entry. */
final class Changes {
    private Changes() {}

    static Command<UUID> put(DirectoryTx tx, Gate gate, @Nullable Command<UUID> before, Definition<UUID> wanted) {
        if (before == null) {
            return write(tx, gate, Command.of(tx.newId(), gate.subject().id(), wanted, 1), Change.REGISTERED);
        }
        return before.definition().equals(wanted) ? before : write(tx, gate, next(before, wanted), Change.UPDATED);
    }

    static void remove(DirectoryTx tx, Gate gate, Command<UUID> command) {
        write(tx, gate, next(command, command.definition()), Change.REMOVED);
    }

    private static Command<UUID> next(Command<UUID> before, Definition<UUID> definition) {
        return Command.of(before.id(), before.ownerPrincipalId(), definition, before.version() + 1);
    }

    private static Command<UUID> write(DirectoryTx tx, Gate gate, Command<UUID> command, Change change) {
        Journal journal = gate.journal();
        UUID spaceId = command.scopeKind() == ScopeKind.SPACE ? command.scopeId() : null;
        UUID channelId = command.scopeKind() == ScopeKind.CHANNEL ? command.scopeId() : null;
        Event.Scope scope = channelId == null ? new Event.Scope(spaceId, null, null) : journal.scope(channelId, null);
        tx.change().put(new CommandEntry(command, change == Change.REMOVED));
        journal.emit(
                EventType.COMMAND_CHANGED,
                scope,
                Ref.Kind.COMMAND.of(command.id(), command.version()),
                null,
                new Payload.CommandChanged(command, change));
        journal.allowed(
                change == Change.REMOVED ? Action.COMMAND_REMOVE : Action.COMMAND_REGISTER,
                Ref.Kind.COMMAND.of(command.id()),
                Details.none()
                        .code("change", change)
                        .code("scope_kind", command.scopeKind())
                        .id("scope_space_id", spaceId)
                        .id("scope_channel_id", channelId)
                        .flag("control", command.control())
                        .code("required_level", command.requiredLevel())
                        .number("version", command.version()));
        return command;
    }
}
