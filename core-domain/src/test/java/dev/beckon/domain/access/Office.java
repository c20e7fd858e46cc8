package dev.beckon.domain.access;

import dev.beckon.domain.access.Channel.OperatorMode;
import dev.beckon.domain.access.Grant.TargetKind;
import dev.beckon.domain.access.Principal.Kind;
import dev.beckon.domain.access.Principal.Status;
import dev.beckon.domain.access.Principal.ToolClass;
import dev.beckon.domain.access.Subject.Proof;
import dev.beckon.domain.trigger.BillingMode;
import dev.beckon.domain.trigger.ChannelKind;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** A small directory: the space Support, whose channel Lotse operates, and who is around. */
final class Office {
    static final Instant NOW = Instant.parse("2027-01-01T12:00:00Z");

    static final Principal OWNER = person("owner", true);
    static final Principal ALEX = person("alex", false);
    static final Principal SAM = person("sam", false);
    static final Principal LOTSE = agent("lotse", null, ToolClass.CHAT);
    static final Principal TEXTER = agent("texter", null, ToolClass.SCOPED);
    static final Principal HOOK =
            new Principal(id("hook"), Kind.APP, "hook", "Hook", Status.ACTIVE, false, null, null, null, null);

    static final Space SUPPORT = new Space(id("support"), "Support", LOTSE.id(), false, 1);
    static final Channel GENERAL = new Channel(
            id("general"),
            SUPPORT.id(),
            ChannelKind.TEXT,
            "Allgemein",
            id("main"),
            null,
            OperatorMode.INHERIT,
            LOTSE.id(),
            false,
            false,
            1,
            1);
    static final Resource.Place HERE = Resource.Place.of(GENERAL);
    static final Resource.Place DM = Resource.Place.of(new Channel(
            id("dm"),
            null,
            ChannelKind.DM,
            null,
            id("dm main"),
            List.of(ALEX.id(), SAM.id()),
            OperatorMode.NONE,
            null,
            false,
            false,
            1,
            1));

    private Office() {}

    static UUID id(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
    }

    /** With a holder, it runs on that person's subscription. */
    static Principal agent(String handle, Principal holder, ToolClass tools) {
        return new Principal(
                id(handle),
                Kind.AGENT,
                handle,
                handle,
                Status.ACTIVE,
                false,
                holder == null ? BillingMode.ORGANIZATION : BillingMode.PERSONAL,
                holder == null ? null : holder.id(),
                tools,
                true);
    }

    /** In a session whose step-up ends right now. */
    static Subject signedIn(Principal principal, Grant... grants) {
        return new Subject(principal, new Grants(List.of(grants)), Grants.NONE, Proof.SESSION, NOW);
    }

    static Subject byToken(Principal principal, Grant... grants) {
        return new Subject(principal, new Grants(List.of(grants)), Grants.NONE, Proof.TOKEN, null);
    }

    static Grant grant(Level level) {
        return grant(TargetKind.CHANNEL, GENERAL.id(), level, false);
    }

    static Grant managing(Level level) {
        return grant(TargetKind.SPACE, SUPPORT.id(), level, true);
    }

    static Grant grant(TargetKind kind, UUID target, Level level, boolean manage) {
        return new Grant(id("grant"), ALEX.id(), false, kind, target, level, manage, null, NOW, null);
    }

    /** "allow", or the code of the denial. */
    static String verdict(Subject subject, Action action, Resource resource) {
        Denial denial = Access.check(subject, action, resource, NOW);
        return denial == null ? "allow" : denial.code();
    }

    private static Principal person(String handle, boolean owner) {
        return new Principal(id(handle), Kind.USER, handle, handle, Status.ACTIVE, owner, null, null, null, null);
    }
}
