package dev.beckon.domain.access;

import static dev.beckon.domain.access.Denial.CAPABILITY_MISSING;
import static dev.beckon.domain.access.Denial.CHANNEL_ARCHIVED;
import static dev.beckon.domain.access.Denial.CHANNEL_READ_ONLY;
import static dev.beckon.domain.access.Denial.LEVEL_INSUFFICIENT;
import static dev.beckon.domain.access.Denial.NOT_SELF;
import static dev.beckon.domain.access.Denial.NO_GRANT;
import static dev.beckon.domain.access.Denial.OWNER_ONLY;
import static dev.beckon.domain.access.Denial.PRINCIPAL_INACTIVE;
import static dev.beckon.domain.access.Denial.STEP_UP_NOT_POSSIBLE;
import static dev.beckon.domain.access.Denial.STEP_UP_REQUIRED;
import static dev.beckon.domain.access.Denial.SUBJECT_KIND_NOT_ALLOWED;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The one function that answers every question of rights. */
public final class Access {
    private Access() {}

    /**
     * Checks in order: active, visible, the action's need, step-up. The first failure wins.
     *
     * @return null if the action is allowed; an action aimed at the wrong kind of resource never is
     */
    public static @Nullable Denial check(Subject subject, Action action, Resource resource, Instant now) {
        if (!subject.principal().isActive()) {
            return PRINCIPAL_INACTIVE;
        }
        if (!Visibility.sees(subject, resource, now)) {
            return NO_GRANT;
        }
        Denial unmet = unmet(subject, action.need, resource, now);
        if (unmet != null || action.care != Action.Care.STEP_UP) {
            return unmet;
        }
        Instant until = subject.stepUpUntil();
        return until == null ? STEP_UP_NOT_POSSIBLE : unless(!now.isAfter(until), STEP_UP_REQUIRED);
    }

    private static @Nullable Denial unmet(Subject subject, Action.Need need, Resource resource, Instant now) {
        UUID me = subject.id();
        boolean agent = subject.principal().kind() == Principal.Kind.AGENT;
        return switch (need) {
            case NOTHING -> null;
            case PERSON -> unless(subject.principal().isPerson(), SUBJECT_KIND_NOT_ALLOWED);
            case SESSION -> unless(subject.proof() == Subject.Proof.SESSION, STEP_UP_NOT_POSSIBLE);
            case AGENT -> unless(agent, SUBJECT_KIND_NOT_ALLOWED);
            case OWNER -> unless(subject.isOwner(), OWNER_ONLY);
            case WRITE ->
                resource instanceof Resource.Located at ? toWrite(subject, Level.WRITE, at.place(), now) : NO_GRANT;
            case MANAGE -> unless(manages(subject, resource, now), CAPABILITY_MISSING);
            case OPERATOR ->
                unless(
                        resource instanceof Resource.Place at
                                ? me.equals(at.channel().operatorAgentId())
                                : agent && resource instanceof Resource.Instance,
                        SUBJECT_KIND_NOT_ALLOWED);
            case AUTHOR_OR_MANAGE ->
                unless(
                        resource instanceof Resource.OfMessage message
                                && (me.equals(message.authorId()) || manages(subject, message, now)),
                        NOT_SELF);
            case AGENT_OF_RUN ->
                unless(
                        resource instanceof Resource.OfRun run && me.equals(run.agentId()),
                        agent ? NOT_SELF : SUBJECT_KIND_NOT_ALLOWED);
            case STARTER_OR_MANAGE -> resource instanceof Resource.OfRun run ? toCancel(subject, run, now) : NO_GRANT;
            case COMMAND_OWNER, COMMAND_SCOPE ->
                resource instanceof Resource.OfCommand command
                        ? CommandGuard.toChange(subject, command, need == Action.Need.COMMAND_SCOPE, now)
                        : NO_GRANT;
            case COMMAND_LEVEL ->
                resource instanceof Resource.CommandCall call ? CommandGuard.toCall(subject, call, now) : NO_GRANT;
            case INVOKE, CONTINUE ->
                resource instanceof Resource.Invocation work
                        ? InvocationGuard.check(subject, work, need == Action.Need.CONTINUE, now)
                        : NO_GRANT;
        };
    }

    /** A level that changes a channel, which nobody may use while it is frozen. */
    static @Nullable Denial toWrite(Subject subject, Level level, Resource.Place place, Instant now) {
        if (!subject.rightsIn(place, now).has(level)) {
            return LEVEL_INSUFFICIENT;
        }
        return place.channel().archived()
                ? CHANNEL_ARCHIVED
                : unless(!place.channel().readOnly(), CHANNEL_READ_ONLY);
    }

    private static @Nullable Denial toCancel(Subject subject, Resource.OfRun run, Instant now) {
        Denial denial = toWrite(subject, Level.TRIGGER, run.place(), now);
        return denial != null
                ? denial
                : unless(subject.id().equals(run.starterId()) || manages(subject, run, now), NOT_SELF);
    }

    private static boolean manages(Subject subject, Resource resource, Instant now) {
        return resource instanceof Resource.OfSpace of
                ? subject.rightsOn(of.space(), now).manage()
                : resource instanceof Resource.Located at
                        && subject.rightsIn(at.place(), now).manage();
    }

    static @Nullable Denial unless(boolean holds, Denial otherwise) {
        return holds ? null : otherwise;
    }
}
