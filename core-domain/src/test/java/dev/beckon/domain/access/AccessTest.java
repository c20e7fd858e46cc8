package dev.beckon.domain.access;

import static dev.beckon.domain.access.Level.TRIGGER;
import static dev.beckon.domain.access.Level.WRITE;
import static dev.beckon.domain.access.Office.ALEX;
import static dev.beckon.domain.access.Office.GENERAL;
import static dev.beckon.domain.access.Office.HERE;
import static dev.beckon.domain.access.Office.HOOK;
import static dev.beckon.domain.access.Office.LOTSE;
import static dev.beckon.domain.access.Office.NOW;
import static dev.beckon.domain.access.Office.OWNER;
import static dev.beckon.domain.access.Office.SAM;
import static dev.beckon.domain.access.Office.SUPPORT;
import static dev.beckon.domain.access.Office.TEXTER;
import static dev.beckon.domain.access.Office.byToken;
import static dev.beckon.domain.access.Office.grant;
import static dev.beckon.domain.access.Office.managing;
import static dev.beckon.domain.access.Office.signedIn;
import static dev.beckon.domain.access.Office.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AccessTest {
    private static final Subject READER = signedIn(SAM, grant(Level.READ));
    private static final Subject WRITER = signedIn(SAM, grant(WRITE));
    private static final Subject MANAGER = signedIn(SAM, managing(Level.READ));
    private static final Resource RUN = new Resource.OfRun(HERE, LOTSE.id(), ALEX.id());

    @Test
    void aDisabledPrincipalMayDoNothing() {
        var disabled = signedIn(OWNER.with(Principal.Status.DISABLED));

        assertThat(Stream.of(Action.values()).map(action -> verdict(disabled, action, HERE)))
                .containsOnly("principal_inactive");
    }

    @Test
    void aStrangerLearnsNothingFromAnyAction() {
        assertThat(Stream.of(Action.values()).map(action -> verdict(signedIn(SAM), action, HERE)))
                .containsOnly("no_grant");
    }

    @Test
    void theDirectoryIsForOwnersInASession() {
        assertThat(verdicts(Action.GRANT_CREATE, Resource.INSTANCE, signedIn(OWNER), byToken(OWNER), MANAGER))
                .containsExactly("allow", "owner_only", "owner_only");
    }

    @Test
    void aStepUpIsAskedLastEndsAndIsNotPossibleByToken() {
        assertThat(Access.check(MANAGER, Action.BEHAVIOR_UPDATE, HERE, NOW)).isNull();
        assertThat(Access.check(MANAGER, Action.BEHAVIOR_UPDATE, HERE, NOW.plusNanos(1)))
                .isEqualTo(Denial.STEP_UP_REQUIRED);
        assertThat(Access.check(WRITER, Action.BEHAVIOR_UPDATE, HERE, NOW.plusNanos(1)))
                .isEqualTo(Denial.CAPABILITY_MISSING);
        assertThat(verdict(byToken(SAM, managing(WRITE)), Action.BEHAVIOR_UPDATE, HERE))
                .isEqualTo("step_up_not_possible");
        assertThat(verdicts(Action.SESSION_STEP_UP, Resource.INSTANCE, READER, byToken(SAM)))
                .containsExactly("allow", "step_up_not_possible");
    }

    @Test
    void someActionsAreForOneKindOfPrincipal() {
        assertThat(verdicts(Action.DM_CREATE, Resource.INSTANCE, READER, byToken(LOTSE)))
                .containsExactly("allow", "subject_kind_not_allowed");
        assertThat(verdicts(Action.EVENTS_CONSUME, Resource.INSTANCE, byToken(LOTSE), byToken(HOOK), READER))
                .containsExactly("allow", "subject_kind_not_allowed", "subject_kind_not_allowed");
    }

    @Test
    void postingNeedsWriteAndAChannelThatIsNotFrozenEvenForAnOwner() {
        assertThat(verdicts(Action.MESSAGE_CREATE, HERE, WRITER, READER))
                .containsExactly("allow", "level_insufficient");
        assertThat(verdict(signedIn(OWNER), Action.MESSAGE_CREATE, Resource.Place.of(GENERAL.withReadOnly(true))))
                .isEqualTo("channel_read_only");
        assertThat(verdict(signedIn(OWNER), Action.MESSAGE_CREATE, Resource.Place.of(GENERAL.archive())))
                .isEqualTo("channel_archived");
    }

    @Test
    void managingASpaceNeedsTheCapabilityOnTheSpace() {
        var ofChannel = signedIn(SAM, grant(Grant.TargetKind.CHANNEL, GENERAL.id(), TRIGGER, true));

        assertThat(verdicts(Action.SPACE_UPDATE, new Resource.OfSpace(SUPPORT, List.of(GENERAL)), MANAGER, ofChannel))
                .containsExactly("allow", "capability_missing");
    }

    @Test
    void onlyTheOperatorReadsAChannelsConfiguration() {
        assertThat(verdicts(
                        Action.AGENT_CONFIG_READ, HERE, byToken(LOTSE), byToken(TEXTER, grant(WRITE)), signedIn(OWNER)))
                .containsExactly("allow", "subject_kind_not_allowed", "subject_kind_not_allowed");
        assertThat(verdicts(Action.AGENT_CONFIG_READ, Resource.INSTANCE, byToken(TEXTER), READER))
                .containsExactly("allow", "subject_kind_not_allowed");
    }

    @Test
    void theAuthorOrAManagerRedactsEvenInAnArchivedChannel() {
        var message = new Resource.OfMessage(Resource.Place.of(GENERAL.archive()), ALEX.id());

        assertThat(verdicts(Action.MESSAGE_REDACT, message, signedIn(ALEX, grant(Level.READ)), MANAGER, WRITER))
                .containsExactly("allow", "allow", "not_self");
    }

    @Test
    void onlyItsAgentOperatesARun() {
        assertThat(verdicts(Action.RUN_OPERATE, RUN, byToken(LOTSE), byToken(TEXTER, grant(WRITE)), signedIn(OWNER)))
                .containsExactly("allow", "not_self", "subject_kind_not_allowed");
    }

    @Test
    void cancellingNeedsTriggerAndBeingTheStarterOrAManager() {
        assertThat(verdicts(
                        Action.RUN_CANCEL,
                        RUN,
                        signedIn(ALEX, grant(TRIGGER)),
                        signedIn(SAM, managing(TRIGGER)),
                        signedIn(SAM, grant(TRIGGER)),
                        signedIn(ALEX, managing(WRITE))))
                .containsExactly("allow", "allow", "not_self", "level_insufficient");
    }

    @Test
    void anActionAimedAtTheWrongKindOfResourceIsDeniedEvenToAnOwner() {
        assertThat(Stream.of(
                                Action.MESSAGE_CREATE,
                                Action.BEHAVIOR_READ,
                                Action.MESSAGE_REDACT,
                                Action.RUN_OPERATE,
                                Action.RUN_CANCEL,
                                Action.AGENT_INVOKE)
                        .map(action -> verdict(signedIn(OWNER), action, Resource.INSTANCE)))
                .doesNotContain("allow");
    }

    @Test
    void everyActionHasItsOwnCodeAndReadingIsNotAudited() {
        assertThat(Stream.of(Action.values()).map(Action::code)).doesNotHaveDuplicates();
        assertThat(List.of(Action.READ, Action.AGENT_INVOKE, Action.GRANT_CREATE))
                .map(Action::isAudited)
                .containsExactly(false, true, true);
    }

    private static List<String> verdicts(Action action, Resource resource, Subject... subjects) {
        return Stream.of(subjects)
                .map(subject -> verdict(subject, action, resource))
                .toList();
    }
}
