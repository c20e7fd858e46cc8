package dev.beckon.domain.access;

import static dev.beckon.domain.access.Level.TRIGGER;
import static dev.beckon.domain.access.Level.WRITE;
import static dev.beckon.domain.access.Office.ALEX;
import static dev.beckon.domain.access.Office.GENERAL;
import static dev.beckon.domain.access.Office.HERE;
import static dev.beckon.domain.access.Office.LOTSE;
import static dev.beckon.domain.access.Office.OWNER;
import static dev.beckon.domain.access.Office.SAM;
import static dev.beckon.domain.access.Office.TEXTER;
import static dev.beckon.domain.access.Office.agent;
import static dev.beckon.domain.access.Office.byToken;
import static dev.beckon.domain.access.Office.grant;
import static dev.beckon.domain.access.Office.signedIn;
import static dev.beckon.domain.access.Office.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.domain.access.Principal.Status;
import dev.beckon.domain.access.Principal.ToolClass;
import dev.beckon.domain.access.Resource.Invocation;
import dev.beckon.domain.access.Resource.Place;
import dev.beckon.domain.trigger.Switches;
import dev.beckon.domain.trigger.ThreadKind;
import org.junit.jupiter.api.Test;

class InvocationGuardTest {
    private static final Subject TRIGGERER = signedIn(ALEX, grant(TRIGGER));
    private static final Switches GUESTS = Switches.DEFAULTS.withAllowMentionedAgents(true);

    @Test
    void theCallerIsAPersonWithTriggerInAWritableChannel() {
        assertThat(invoking(TRIGGERER, operator(LOTSE))).isEqualTo("allow");
        assertThat(invoking(byToken(TEXTER, grant(TRIGGER)), operator(LOTSE))).isEqualTo("origin_not_human");
        assertThat(invoking(signedIn(SAM, grant(WRITE)), operator(LOTSE))).isEqualTo("level_insufficient");
        assertThat(invoking(
                        TRIGGERER,
                        new Invocation(Place.of(GENERAL.withReadOnly(true)), GUESTS, byToken(LOTSE), true, null)))
                .isEqualTo("channel_read_only");
    }

    @Test
    void theOperatorIsReachedByAMentionOrWhereTheSwitchesNeedNone() {
        assertThat(invoking(TRIGGERER, new Invocation(HERE, Switches.DEFAULTS, byToken(LOTSE), true, null)))
                .isEqualTo("allow");
        assertThat(invoking(TRIGGERER, new Invocation(HERE, Switches.DEFAULTS, byToken(LOTSE), false, null)))
                .isEqualTo("agent_not_reachable");
        assertThat(invoking(
                        TRIGGERER, new Invocation(fixedTo(TEXTER), Switches.DEFAULTS, byToken(TEXTER), false, null)))
                .isEqualTo("allow");
    }

    @Test
    void anyOtherAgentIsReachedOnlyAsAMentionedGuest() {
        var guest = byToken(TEXTER, grant(WRITE));

        assertThat(invoking(TRIGGERER, new Invocation(HERE, GUESTS, guest, true, null)))
                .isEqualTo("allow");
        assertThat(invoking(TRIGGERER, new Invocation(HERE, GUESTS.withFreeResponse(true), guest, false, null)))
                .isEqualTo("agent_not_reachable");
        assertThat(invoking(TRIGGERER, new Invocation(HERE, GUESTS, byToken(TEXTER), true, null)))
                .isEqualTo("agent_not_reachable");
        assertThat(invoking(TRIGGERER, new Invocation(fixedTo(TEXTER), Switches.DEFAULTS, byToken(LOTSE), true, null)))
                .isEqualTo("agent_not_reachable");
    }

    @Test
    void aChangedSwitchStopsNoStartedRunButADisabledAgentDoes() {
        var noLongerReached = new Invocation(HERE, Switches.DEFAULTS, byToken(LOTSE), false, null);

        assertThat(verdict(TRIGGERER, Action.RUN_CONTINUE, noLongerReached)).isEqualTo("allow");
        assertThat(verdict(TRIGGERER, Action.RUN_CONTINUE, operator(LOTSE.with(Status.DISABLED))))
                .isEqualTo("agent_not_reachable");
    }

    @Test
    void aPersonalSubscriptionServesItsHolderAloneAndNotEvenAnOwner() {
        var work = operator(agent("assistent", ALEX, ToolClass.CHAT));

        assertThat(invoking(TRIGGERER, work)).isEqualTo("allow");
        assertThat(invoking(signedIn(OWNER), work)).isEqualTo("billing_mode_personal_not_holder");
    }

    @Test
    void toolsOnTheHostAreForOwnersInASession() {
        var work = operator(agent("runner", null, ToolClass.HOST));

        assertThat(invoking(signedIn(OWNER), work)).isEqualTo("allow");
        assertThat(invoking(byToken(OWNER, grant(TRIGGER)), work)).isEqualTo("tool_class_owner_only");
        assertThat(invoking(TRIGGERER, work)).isEqualTo("tool_class_owner_only");
    }

    @Test
    void onlyAnotherAgentsRunHoldsTheThread() {
        assertThat(invoking(TRIGGERER, new Invocation(HERE, GUESTS, byToken(LOTSE), true, LOTSE.id())))
                .isEqualTo("allow");
        assertThat(invoking(TRIGGERER, new Invocation(HERE, GUESTS, byToken(LOTSE), true, TEXTER.id())))
                .isEqualTo("run_active_other_agent");
    }

    private static Place fixedTo(Principal agent) {
        return new Place(GENERAL, ThreadKind.THREAD, agent.id());
    }

    private static Invocation operator(Principal agent) {
        return new Invocation(fixedTo(agent), Switches.DEFAULTS, byToken(agent), true, null);
    }

    private static String invoking(Subject caller, Invocation work) {
        return verdict(caller, Action.AGENT_INVOKE, work);
    }
}
