package dev.beckon.app.model;

import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Names a resource in an event or an audit entry.
 *
 * @param id null for the instance, and for what was refused before it existed
 */
public record Ref(Kind kind, @Nullable UUID id, @Nullable Long version) {
    /** The instance as a whole. */
    public static final Ref INSTANCE = new Ref(Kind.INSTANCE, null, null);

    /** The thread of a scope, or without one its channel. */
    public static Ref of(Event.Scope scope) {
        return scope.threadId() == null
                ? Kind.CHANNEL.of(Objects.requireNonNull(scope.channelId()))
                : Kind.THREAD.of(scope.threadId());
    }

    /** What a resource can be. */
    public enum Kind {
        INSTANCE,
        PRINCIPAL,
        TOKEN,
        GRANT,
        SPACE,
        CHANNEL,
        THREAD,
        MESSAGE,
        RUN,
        COMMAND;

        /** One resource of this kind. */
        public Ref of(UUID id) {
            return new Ref(this, id, null);
        }

        /** One version of it. */
        public Ref of(UUID id, long version) {
            return new Ref(this, id, version);
        }
    }
}
