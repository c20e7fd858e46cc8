package dev.beckon.domain.access;

import static dev.beckon.domain.access.Office.ALEX;
import static dev.beckon.domain.access.Office.DM;
import static dev.beckon.domain.access.Office.GENERAL;
import static dev.beckon.domain.access.Office.HERE;
import static dev.beckon.domain.access.Office.HOOK;
import static dev.beckon.domain.access.Office.LOTSE;
import static dev.beckon.domain.access.Office.OWNER;
import static dev.beckon.domain.access.Office.SUPPORT;
import static dev.beckon.domain.access.Office.TEXTER;
import static dev.beckon.domain.access.Office.byToken;
import static dev.beckon.domain.access.Office.grant;
import static dev.beckon.domain.access.Office.managing;
import static dev.beckon.domain.access.Office.signedIn;
import static dev.beckon.domain.access.Office.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.domain.command.RequiredLevel;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CommandGuardTest {
    private static final Map<String, Subject> SUBJECTS = Map.of(
            "operator", byToken(LOTSE),
            "guest", byToken(TEXTER, grant(Level.WRITE)),
            "space guest", byToken(TEXTER, managing(Level.WRITE)),
            "reading agent", byToken(TEXTER, grant(Level.READ)),
            "other agent", byToken(TEXTER),
            "app", byToken(HOOK, grant(Level.WRITE)),
            "owner", signedIn(OWNER),
            "starter", signedIn(ALEX, grant(Level.TRIGGER)),
            "writer", signedIn(ALEX, grant(Level.WRITE)),
            "stranger", signedIn(ALEX));
    private static final Map<String, Resource> SCOPES = Map.of(
            "instance",
            Resource.INSTANCE,
            "space",
            new Resource.OfSpace(SUPPORT, List.of(GENERAL)),
            "channel",
            HERE,
            "frozen",
            Resource.Place.of(GENERAL.withReadOnly(true)),
            "archived",
            Resource.Place.of(GENERAL.archive()),
            "dm",
            DM);

    @ParameterizedTest
    @CsvSource(textBlock = """
            other agent,   instance, allow
            operator,      space,    allow
            operator,      channel,  allow
            operator,      frozen,   allow
            space guest,   space,    allow
            guest,         channel,  allow
            guest,         space,    level_insufficient
            reading agent, channel,  level_insufficient
            other agent,   channel,  no_grant
            other agent,   space,    no_grant
            operator,      dm,       no_grant
            operator,      unknown,  no_grant
            owner,         unknown,  subject_kind_not_allowed
            app,           channel,  subject_kind_not_allowed
            """)
    void anAgentRegistersWhereItOperatesOrMayWrite(String who, String scope, String expected) {
        Subject subject = SUBJECTS.get(who);

        assertThat(verdict(subject, Action.COMMAND_REGISTER, new Resource.OfCommand(subject.id(), SCOPES.get(scope))))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            operator,    dm,       allow,    allow
            owner,       unknown,  allow,    subject_kind_not_allowed
            stranger,    instance, allow,    subject_kind_not_allowed
            writer,      space,    allow,    subject_kind_not_allowed
            guest,       channel,  allow,    not_self
            stranger,    space,    no_grant, no_grant
            other agent, channel,  no_grant, no_grant
            writer,      unknown,  no_grant, no_grant
            """)
    void whoeverSeesItsScopeSeesACommandAndOnlyItsOwnerRemovesIt(String who, String scope, String read, String remove) {
        Resource command = new Resource.OfCommand(LOTSE.id(), SCOPES.get(scope));

        assertThat(verdict(SUBJECTS.get(who), Action.READ, command)).isEqualTo(read);
        assertThat(verdict(SUBJECTS.get(who), Action.COMMAND_REMOVE, command)).isEqualTo(remove);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            starter,  channel,  TRIGGER, false, allow
            writer,   channel,  WRITE,   false, allow
            writer,   channel,  TRIGGER, true,  level_insufficient
            stranger, channel,  WRITE,   false, no_grant
            starter,  channel,  TRIGGER, true,  run_active
            owner,    frozen,   WRITE,   true,  channel_read_only
            owner,    archived, TRIGGER, false, channel_archived
            """)
    void aCallNeedsItsLevelAnOpenChannelAndRoomForItsRun(
            String who, String place, RequiredLevel level, boolean blocked, String expected) {
        Resource call = new Resource.CommandCall((Resource.Place) SCOPES.get(place), level, blocked);

        assertThat(verdict(SUBJECTS.get(who), Action.COMMAND_INVOKE, call)).isEqualTo(expected);
        assertThat(verdict(SUBJECTS.get(who), Action.COMMAND_AUTOCOMPLETE, call))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @EnumSource(names = {"COMMAND_REGISTER", "COMMAND_REMOVE", "COMMAND_INVOKE"})
    void anActionOnCommandsThatIsAimedAtAnythingElseIsDenied(Action action) {
        assertThat(verdict(SUBJECTS.get("operator"), action, HERE)).isEqualTo("no_grant");
    }
}
