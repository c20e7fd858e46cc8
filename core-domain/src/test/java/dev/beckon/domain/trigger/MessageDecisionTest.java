package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.World.ASSISTENT;
import static dev.beckon.domain.trigger.World.FREE;
import static dev.beckon.domain.trigger.World.GUESTS;
import static dev.beckon.domain.trigger.World.IN_PLACE;
import static dev.beckon.domain.trigger.World.LOTSE;
import static dev.beckon.domain.trigger.World.RUNNER;
import static dev.beckon.domain.trigger.World.TEXTER;
import static dev.beckon.domain.trigger.World.decide;
import static dev.beckon.domain.trigger.World.inMain;
import static dev.beckon.domain.trigger.World.inThread;
import static dev.beckon.domain.trigger.World.mentioning;
import static dev.beckon.domain.trigger.World.runOf;
import static dev.beckon.domain.trigger.World.said;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MessageDecisionTest {
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "HUMAN")
    void ag01OnlyPeopleTriggerEvenInAFreeResponseChannel(Origin origin) {
        for (var mentioned : List.of(List.<AgentFacts<String>>of(), List.of(LOTSE), List.of(LOTSE, TEXTER))) {
            assertThat(said(inMain(FREE).origin(origin).mentioned(mentioned))).isEqualTo("none at ORIGIN");
        }
    }

    @Test
    void aDirectMessageNeverTriggers() {
        assertThat(said(mentioning(TEXTER, GUESTS).channelKind(ChannelKind.DM).channelOperator(null)))
                .isEqualTo("none at DIRECT_MESSAGE");
    }

    @Test
    void ag03TwoAgentsAreRejectedBeforeTheRightIsAsked() {
        assertThat(List.of(
                        said(inMain(GUESTS).mentioned(List.of(LOTSE, TEXTER))),
                        said(inMain(GUESTS).mentioned(List.of(TEXTER, RUNNER))),
                        said(inMain(GUESTS).mentioned(List.of(LOTSE, TEXTER)).authorHasTrigger(false))))
                .containsOnly("multiple_agents_mentioned");
    }

    @Test
    void ag03TheSameAgentTwiceCountsOnce() {
        assertThat(said(inMain(IN_PLACE).mentioned(List.of(LOTSE, LOTSE.withVoiceInput(true)))))
                .isEqualTo("invoke lotse");
    }

    @Test
    void ag04AnAgentThatMayNotBeAGuestIsRejectedBeforeTheRightIsAsked() {
        assertThat(List.of(
                        said(mentioning(TEXTER, IN_PLACE)),
                        said(mentioning(TEXTER.withWriteOnChannel(false), GUESTS)),
                        said(mentioning(ASSISTENT, GUESTS)),
                        said(inThread(IN_PLACE).threadOperator(TEXTER).mentioned(List.of(LOTSE))),
                        said(mentioning(TEXTER, IN_PLACE).authorHasTrigger(false))))
                .containsOnly("agent_not_allowed_here");
    }

    @Test
    void ag05AnAutoThreadGrowsFromTheMessageWhichKeepsTheTriggerState() {
        var invoke = (Decision.Invoke<String>) decide(mentioning(LOTSE, Switches.DEFAULTS));

        assertThat(invoke.newThread()).isEqualTo(new NewThread<>("c1", "m1", "lotse"));
        assertThat(invoke.newThread().title()).isEmpty();
        assertThat(invoke.newThread().titleSource()).isEqualTo("auto");
        assertThat(invoke.triggerId()).isEqualTo("m1");
        assertThat(invoke.check()).isEqualTo(Check.INVOKE);
    }

    @Test
    void ag05AGuestNeverBecomesTheOperatorOfItsAutoThread() {
        var withOperator = (Decision.Invoke<String>) decide(mentioning(TEXTER, GUESTS.withAutoThread(true)));
        var without = (Decision.Invoke<String>)
                decide(mentioning(TEXTER, GUESTS.withAutoThread(true)).channelOperator(null));

        assertThat(withOperator.newThread().operatorAgentId()).isEqualTo("lotse");
        assertThat(without.newThread().operatorAgentId()).isNull();
        assertThat(without.guest()).isTrue();
    }

    @Test
    void ag05OnlyAMainThreadWithAutoThreadOpensOne() {
        assertThat(said(mentioning(LOTSE, IN_PLACE))).isEqualTo("invoke lotse");
        assertThat(said(inThread(Switches.DEFAULTS))).isEqualTo("invoke lotse");
    }

    @Test
    void ag05ARunInTheMainThreadDoesNotHoldUpANewThread() {
        assertThat(said(mentioning(LOTSE, Switches.DEFAULTS).activeRun(runOf(TEXTER))))
                .isEqualTo("invoke lotse in a new thread");
    }

    @Test
    void ag06AnotherAgentsRunHoldsTheThread() {
        assertThat(said(mentioning(TEXTER, GUESTS).activeRun(runOf(LOTSE)))).isEqualTo("run_active_other_agent");
        assertThat(said(inThread(GUESTS).activeRun(runOf(TEXTER)))).isEqualTo("run_active_other_agent");
    }

    @Test
    void ag06AnAgentsOwnRunTakesTheMessageAsAFollowUp() {
        var followUp = (Decision.FollowUp<String>) decide(inThread(GUESTS).activeRun(runOf(LOTSE)));

        assertThat(followUp).isEqualTo(new Decision.FollowUp<>("m1", LOTSE, false, false, "r1", null));
        assertThat(followUp.check()).isEqualTo(Check.FOLLOWUP);
        assertThat(said(mentioning(TEXTER, GUESTS).activeRun(runOf(TEXTER)))).isEqualTo("follow up guest texter");
    }

    @Test
    void afterAGuestsRunTheOperatorAnswersAgain() {
        assertThat(said(inThread(GUESTS))).isEqualTo("invoke lotse");
    }

    @Test
    void onlyAMentionWithoutTheRightIsRejected() {
        assertThat(said(mentioning(LOTSE, FREE).authorHasTrigger(false))).isEqualTo("no_trigger_right");
        assertThat(said(inMain(FREE).authorHasTrigger(false))).isEqualTo("none at TRIGGER_RIGHT");
        assertThat(said(inMain(FREE).authorHasTrigger(false).activeRun(runOf(LOTSE))))
                .isEqualTo("none at TRIGGER_RIGHT");
    }

    @Test
    void aThreadKeepsItsOwnOperatorAndTheMainThreadFollowsTheChannel() {
        assertThat(said(inThread(FREE).channelOperator(TEXTER))).isEqualTo("invoke lotse");
        assertThat(said(inMain(FREE).channelOperator(TEXTER))).isEqualTo("invoke texter");
        assertThat(said(inThread(FREE).threadOperator(null))).isEqualTo("none at MENTIONS");
    }

    @Test
    void voiceWithoutATranscriberOpensNoThreadAndJoinsNoRun() {
        var listener = LOTSE.withVoiceInput(true);

        assertThat(List.of(
                        said(mentioning(listener, Switches.DEFAULTS).voice(true).voiceMode(VoiceMode.OFF)),
                        said(mentioning(LOTSE, Switches.DEFAULTS).voice(true)),
                        said(inThread(FREE).voice(true).activeRun(runOf(LOTSE)))))
                .containsOnly("voice_unsupported");
    }

    @Test
    void voiceNamesItsTranscriber() {
        var byAgent =
                decide(inMain(FREE).channelOperator(LOTSE.withVoiceInput(true)).voice(true));
        var byService = decide(inMain(FREE).voice(true).voiceMode(VoiceMode.SERVICE));

        assertThat(((Decision.Invoke<String>) byAgent).transcript()).isEqualTo(Transcript.AGENT);
        assertThat(((Decision.Invoke<String>) byService).transcript()).isEqualTo(Transcript.SERVICE);
    }

    @Test
    void voiceThatWouldNotTriggerStaysSilent() {
        assertThat(said(inMain(FREE).voice(true).voiceMode(VoiceMode.OFF).authorHasTrigger(false)))
                .isEqualTo("none at TRIGGER_RIGHT");
    }

    @Test
    void idsAreComparedByValue() {
        long snowflake = 1_100_000_000_000_000_001L;
        var message = MessageFacts.builder(1L, 2L, 3L)
                .origin(Origin.HUMAN)
                .authorHasTrigger(true)
                .switches(IN_PLACE)
                .channelOperator(AgentFacts.of(snowflake))
                .mentioned(List.of(AgentFacts.of(snowflake), AgentFacts.of(snowflake)))
                .activeRun(new ActiveRun<>(4L, snowflake));

        assertThat(Triggers.decide(message.build()).outcome()).isEqualTo(Outcome.FOLLOWUP);
    }
}
