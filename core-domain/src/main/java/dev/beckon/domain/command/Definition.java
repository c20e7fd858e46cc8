package dev.beckon.domain.command;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A command as its owner describes it. Nothing is checked here; {@link CommandRules#validate} names every fault.
 *
 * @param <I> your id type
 * @param scopeId the space or channel; none for the instance
 * @param control true if it goes to its owner at once and never to a model; false if it opens a run
 */
public record Definition<I>(
        String name,
        String description,
        ScopeKind scopeKind,
        @Nullable I scopeId,
        List<Option> options,
        RequiredLevel requiredLevel,
        boolean control) {

    /** Copies the options. */
    public Definition {
        options = List.copyOf(options);
    }

    /** A model command for the whole instance, which needs the level {@code trigger}. */
    public static <I> Definition<I> of(String name, String description, Option... options) {
        return new Definition<>(
                name, description, ScopeKind.INSTANCE, null, List.of(options), RequiredLevel.TRIGGER, false);
    }

    /** A copy for one space or channel. */
    public Definition<I> in(ScopeKind kind, I id) {
        return new Definition<>(name, description, kind, id, options, requiredLevel, control);
    }

    /** A copy that is a control command. */
    public Definition<I> asControl() {
        return new Definition<>(name, description, scopeKind, scopeId, options, requiredLevel, true);
    }

    @Override
    public String toString() {
        return "Definition[" + name + "]";
    }
}
