package dev.beckon.domain.access;

import static dev.beckon.domain.access.Level.READ;
import static dev.beckon.domain.access.Level.TRIGGER;
import static dev.beckon.domain.access.Level.WRITE;
import static dev.beckon.domain.access.Office.ALEX;
import static dev.beckon.domain.access.Office.DM;
import static dev.beckon.domain.access.Office.GENERAL;
import static dev.beckon.domain.access.Office.HERE;
import static dev.beckon.domain.access.Office.HOOK;
import static dev.beckon.domain.access.Office.LOTSE;
import static dev.beckon.domain.access.Office.NOW;
import static dev.beckon.domain.access.Office.OWNER;
import static dev.beckon.domain.access.Office.SAM;
import static dev.beckon.domain.access.Office.TEXTER;
import static dev.beckon.domain.access.Office.byToken;
import static dev.beckon.domain.access.Office.grant;
import static dev.beckon.domain.access.Office.id;
import static dev.beckon.domain.access.Office.managing;
import static dev.beckon.domain.access.Office.signedIn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.domain.access.Channel.OperatorMode;
import dev.beckon.domain.access.Grant.TargetKind;
import dev.beckon.domain.access.Subject.Proof;
import dev.beckon.domain.trigger.AgentFacts;
import dev.beckon.domain.trigger.BillingMode;
import dev.beckon.domain.trigger.ThreadKind;
import java.util.List;
import org.junit.jupiter.api.Test;

class RightsTest {
    @Test
    void theHighestLevelOnThePathCountsAndManageFromAnyGrant() {
        Grant onInstance = grant(TargetKind.INSTANCE, null, WRITE, false);

        assertThat(here(signedIn(ALEX, onInstance))).isEqualTo(new Rights(WRITE, false));
        assertThat(here(signedIn(ALEX, onInstance, managing(READ)))).isEqualTo(new Rights(WRITE, true));
        assertThat(here(signedIn(ALEX, managing(READ), grant(TRIGGER), grant(READ))))
                .isEqualTo(new Rights(TRIGGER, true));
    }

    @Test
    void aGrantElsewhereGivesNothing() {
        var alex = signedIn(ALEX, grant(TargetKind.CHANNEL, id("other"), TRIGGER, true));

        assertThat(here(alex)).isEqualTo(Rights.NONE);
        assertThat(alex.own().targets()).containsExactly(id("other"));
    }

    @Test
    void aGrantEndsAtItsExpiryOrWhenRevoked() {
        var expiring = new Grant(id("g"), ALEX.id(), false, TargetKind.INSTANCE, null, READ, false, NOW, NOW, null);

        assertThat(signedIn(ALEX, expiring).rightsIn(HERE, NOW.minusNanos(1)).has(READ))
                .isTrue();
        assertThat(here(signedIn(ALEX, expiring))).isEqualTo(Rights.NONE);
        assertThat(here(signedIn(ALEX, grant(READ).revoked(NOW)))).isEqualTo(Rights.NONE);
    }

    @Test
    void everyoneMeansPeople() {
        var everyone = new Grants(List.of(grant(TRIGGER)));

        assertThat(here(new Subject(SAM, Grants.NONE, everyone, Proof.TOKEN, null))
                        .level())
                .isEqualTo(TRIGGER);
        assertThat(here(new Subject(TEXTER, Grants.NONE, everyone, Proof.TOKEN, null)))
                .isEqualTo(Rights.NONE);
    }

    @Test
    void agentsAndAppsHoldWriteAtMostAndNeverManage() {
        assertThat(here(byToken(TEXTER, managing(TRIGGER)))).isEqualTo(Rights.WRITE);
        assertThat(here(byToken(HOOK, managing(READ)))).isEqualTo(new Rights(READ, false));
    }

    @Test
    void anOwnerHoldsEverythingButNotByAToken() {
        assertThat(here(signedIn(OWNER))).isEqualTo(Rights.ALL);
        assertThat(here(new Subject(OWNER, Grants.NONE, Grants.NONE, Proof.ABSENT, null)))
                .isEqualTo(Rights.ALL);
        assertThat(here(byToken(OWNER))).isEqualTo(Rights.NONE);
    }

    @Test
    void onlyAnOwnerWhoIsNotDisabledCountsAsActive() {
        assertThat(List.of(OWNER, ALEX, OWNER.with(Principal.Status.DISABLED)))
                .map(Principal::isActiveOwner)
                .containsExactly(true, false, false);
    }

    @Test
    void aDirectMessageBelongsToItsPeopleAlone() {
        assertThat(signedIn(ALEX).rightsIn(DM, NOW)).isEqualTo(Rights.WRITE);
        assertThat(signedIn(OWNER).rightsIn(DM, NOW)).isEqualTo(Rights.NONE);
    }

    @Test
    void anOperatorWritesInItsChannelAndInTheThreadsFixedToIt() {
        var fixed = new Resource.Place(GENERAL, ThreadKind.THREAD, TEXTER.id());

        assertThat(here(byToken(LOTSE))).isEqualTo(Rights.WRITE);
        assertThat(byToken(TEXTER).rightsIn(fixed, NOW)).isEqualTo(Rights.WRITE);
        assertThat(here(byToken(TEXTER))).isEqualTo(Rights.NONE);
    }

    @Test
    void theDecisionLearnsWhetherAnAgentWritesInTheChannel() {
        assertThat(byToken(LOTSE).asAgentIn(GENERAL, NOW))
                .isEqualTo(new AgentFacts<>(LOTSE.id(), true, BillingMode.ORGANIZATION, true, true));
        assertThat(byToken(TEXTER, grant(READ)).asAgentIn(GENERAL, NOW).writeOnChannel())
                .isFalse();
    }

    @Test
    void theModeChoosesTheEffectiveOperator() {
        assertThat(OperatorMode.values())
                .extracting(mode ->
                        GENERAL.operatedBy(mode, TEXTER.id(), LOTSE.id()).operatorAgentId())
                .containsExactly(LOTSE.id(), null, TEXTER.id());
    }

    @Test
    void eachChangeOfAChannelIsANewVersion() {
        Channel changed = GENERAL.named("Eskalation").withReadOnly(true).archive();

        assertThat(changed)
                .extracting(Channel::name, Channel::readOnly, Channel::archived, Channel::version)
                .containsExactly("Eskalation", true, true, 4L);
    }

    private static Rights here(Subject subject) {
        return subject.rightsIn(HERE, NOW);
    }
}
