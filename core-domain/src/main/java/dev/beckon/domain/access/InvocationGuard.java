package dev.beckon.domain.access;

import dev.beckon.domain.trigger.BillingMode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What must hold before work reaches an agent, in the order in which it is asked. */
final class InvocationGuard {
    private InvocationGuard() {}

    /** Work that has started is not asked again whom it reaches: a changed switch or operator stops no run. */
    static @Nullable Denial check(Subject caller, Resource.Invocation work, boolean started, Instant now) {
        Principal agent = work.agent().principal();
        if (!caller.principal().isPerson()) {
            return Denial.ORIGIN_NOT_HUMAN;
        }
        Denial denial = Access.toWrite(caller, Level.TRIGGER, work.place(), now);
        if (denial != null) {
            return denial;
        }
        if (!agent.isActive() || !(started || reaches(work, now))) {
            return Denial.AGENT_NOT_REACHABLE;
        }
        if (agent.billingMode() == BillingMode.PERSONAL && !caller.id().equals(agent.credentialHolderId())) {
            return Denial.BILLING_MODE_PERSONAL_NOT_HOLDER;
        }
        if (agent.toolClass() == Principal.ToolClass.HOST && !caller.isOwner()) {
            return Denial.TOOL_CLASS_OWNER_ONLY;
        }
        return Access.unless(
                work.busyAgentId() == null || agent.id().equals(work.busyAgentId()), Denial.RUN_ACTIVE_OTHER_AGENT);
    }

    private static boolean reaches(Resource.Invocation work, Instant now) {
        Resource.Place place = work.place();
        return work.agent().id().equals(place.operatorId())
                ? work.mentioned() || !work.switches().needMention(place.kind())
                : work.mentioned() && work.switches().admitsGuest(work.agent().asAgentIn(place.channel(), now));
    }
}
