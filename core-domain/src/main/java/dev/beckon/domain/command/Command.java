package dev.beckon.domain.command;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A registered command: the members of its {@link Definition}, with an id, an owner and a version.
 *
 * @param <I> your id type
 */
public record Command<I>(
        I id,
        I ownerPrincipalId,
        String name,
        String description,
        ScopeKind scopeKind,
        @Nullable I scopeId,
        List<Option> options,
        RequiredLevel requiredLevel,
        boolean control,
        long version) {

    /** Copies the options. */
    public Command {
        options = List.copyOf(options);
    }

    /** The command of this owner with that definition. Versions count from 1. */
    public static <I> Command<I> of(I id, I ownerPrincipalId, Definition<I> definition, long version) {
        return new Command<>(
                id,
                ownerPrincipalId,
                definition.name(),
                definition.description(),
                definition.scopeKind(),
                definition.scopeId(),
                definition.options(),
                definition.requiredLevel(),
                definition.control(),
                version);
    }

    /** What its owner can change. Registering an equal definition again changes nothing. */
    public Definition<I> definition() {
        return new Definition<>(name, description, scopeKind, scopeId, options, requiredLevel, control);
    }

    @Override
    public String toString() {
        return "Command[" + id + ", version=" + version + "]";
    }
}
