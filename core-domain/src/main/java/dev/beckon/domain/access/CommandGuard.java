package dev.beckon.domain.access;

import dev.beckon.domain.command.RequiredLevel;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What must hold to change a command or to use one. */
final class CommandGuard {
    private CommandGuard() {}

    /** Removing asks nothing of the scope, so an agent that has lost a channel can still tidy up. */
    static @Nullable Denial toChange(Subject subject, Resource.OfCommand command, boolean inScope, Instant now) {
        if (subject.principal().kind() != Principal.Kind.AGENT) {
            return Denial.SUBJECT_KIND_NOT_ALLOWED;
        }
        if (!subject.id().equals(command.ownerId())) {
            return Denial.NOT_SELF;
        }
        return inScope ? toServe(subject, command.scope(), now) : null;
    }

    static @Nullable Denial toCall(Subject subject, Resource.CommandCall call, Instant now) {
        Level level = call.level() == RequiredLevel.WRITE ? Level.WRITE : Level.TRIGGER;
        Denial denial = Access.toWrite(subject, level, call.place(), now);
        return denial != null ? denial : Access.unless(!call.blocked(), Denial.RUN_ACTIVE);
    }

    /** The instance is open to every agent, since each channel decides whose commands it offers. */
    private static @Nullable Denial toServe(Subject agent, @Nullable Resource scope, Instant now) {
        if (scope == null || !Visibility.sees(agent, scope, now)) {
            return Denial.NO_GRANT;
        }
        boolean serves = scope instanceof Resource.OfSpace of
                ? agent.id().equals(of.space().operatorAgentId())
                        || agent.rightsOn(of.space(), now).has(Level.WRITE)
                : !(scope instanceof Resource.Place place)
                        || agent.rightsIn(place, now).has(Level.WRITE);
        return Access.unless(serves, Denial.LEVEL_INSUFFICIENT);
    }
}
