package dev.beckon.domain.command;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A command as people type it.
 *
 * @param <C> whatever you run a command with: an id, a {@link Command}, a lambda
 * @param name in lower case
 * @param owner the handle or id that a line may name it by; none for a built-in, which accepts any owner
 */
public record Signature<C>(
        C command,
        String name,
        String description,
        List<Option> options,
        @Nullable String owner) {

    /** Copies the options. */
    public Signature {
        options = List.copyOf(options);
    }

    /** A command without an owner. */
    public static <C> Signature<C> of(C command, String name, String description, Option... options) {
        return new Signature<>(command, name, description, List.of(options), null);
    }

    /** A copy that only this owner answers. */
    public Signature<C> ownedBy(String handle) {
        return new Signature<>(command, name, description, options, handle);
    }

    boolean answersTo(@Nullable String named) {
        return named == null || owner == null || owner.equalsIgnoreCase(named);
    }

    @Override
    public String toString() {
        return "Signature[" + name + "]";
    }
}
