package dev.beckon.app.commands;

import dev.beckon.app.Refusal;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.Ref;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.command.Command;
import dev.beckon.domain.command.CommandRules;
import dev.beckon.domain.command.Definition;
import dev.beckon.domain.command.ScopeKind;
import dev.beckon.domain.text.FieldError;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The checks that a definition passes on its way into the register, each with its refusal. */
final class Definitions {
    private static final UUID ANY_ID = new UUID(0, 0);

    private final CommandRules rules;
    private final PayloadLimit limit;
    private final int maxCommands;

    Definitions(PayloadLimit limit, Settings settings) {
        this.rules = BuiltIn.rules(settings);
        this.limit = limit;
        this.maxCommands = settings.get(AppKeys.MAX_COMMANDS);
    }

    /** It reads nothing that is stored, so it can come before the rights and reveal nothing. */
    void requireValid(Definition<UUID> definition) {
        Refusal.unlessValid(faults(definition));
    }

    void requireValid(List<Definition<UUID>> all) {
        requireRoom("/items", all.size());
        List<FieldError> faults = new ArrayList<>();
        Set<Slot> taken = new HashSet<>();
        for (int i = 0; i < all.size(); i++) {
            String at = "/items/" + i;
            faults(all.get(i))
                    .forEach(fault -> faults.add(FieldError.of(at + fault.pointer(), fault.code(), fault.detail())));
            if (!taken.add(Slot.of(all.get(i)))) {
                faults.add(FieldError.of(
                        at + "/name", FieldError.Code.DUPLICATE, "Expected each name only once in a scope."));
            }
        }
        Refusal.unlessValid(faults);
    }

    void requireRoom(String pointer, int commands) {
        if (commands > maxCommands) {
            throw Refusal.invalid(
                    pointer, FieldError.Code.LIMIT_REACHED, "An agent may have " + maxCommands + " commands.");
        }
    }

    void authorize(Gate gate, UUID ownerId, @Nullable UUID id, Definition<UUID> definition) {
        gate.require(Action.COMMAND_REGISTER, gate.resource(ownerId, definition), new Ref(Ref.Kind.COMMAND, id, null));
    }

    /** The right and the name of one item of a list. The refusal says which. */
    void authorizeItem(Gate gate, int index, @Nullable UUID id, Definition<UUID> definition) {
        try {
            authorize(gate, gate.subject().id(), id, definition);
            refuseReserved(definition);
        } catch (Refusal refusal) {
            String detail = "At /items/" + index + ": " + refusal.getMessage();
            String reason = refusal.reason();
            throw reason == null ? Refusal.of(refusal.code(), detail) : Refusal.of(refusal.code(), reason, detail);
        }
    }

    void refuseReserved(Definition<UUID> definition) {
        if (rules.reserves(definition.name())) {
            throw Refusal.of(Refusal.Code.CONFLICT, "command_name_reserved", "A built-in command has this name.");
        }
    }

    static void refuseTaken(List<Command<UUID>> own, @Nullable UUID id, Definition<UUID> definition) {
        if (own.stream()
                .anyMatch(it -> !it.id().equals(id) && Slot.of(it.definition()).equals(Slot.of(definition)))) {
            throw Refusal.of(Refusal.Code.CONFLICT, "You already have a command of this name in this scope.");
        }
    }

    List<FieldError> faults(Definition<UUID> definition) {
        List<FieldError> faults = new ArrayList<>(rules.validate(definition));
        // A command whose change cannot be announced must not be stored.
        faults.addAll(limit.faults(
                "",
                new Payload.CommandChanged(
                        Command.of(ANY_ID, ANY_ID, definition, 1), Payload.CommandChanged.Change.REGISTERED)));
        return faults;
    }

    /** What an owner has at most one live command for. */
    record Slot(String name, ScopeKind scopeKind, @Nullable UUID scopeId) {
        static Slot of(Definition<UUID> definition) {
            return new Slot(definition.name(), definition.scopeKind(), definition.scopeId());
        }
    }
}
