package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.World.FREE;
import static dev.beckon.domain.trigger.World.LOTSE;
import static dev.beckon.domain.trigger.World.inMain;
import static dev.beckon.domain.trigger.World.inThread;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullAndEmptySource;

class InvalidFactsTest {
    @ParameterizedTest
    @NullAndEmptySource
    void aMissingIdIsNamed(String id) {
        assertNames(
                "channelId",
                () -> MessageFacts.builder(id, "t1", "m1").origin(Origin.HUMAN).build());
        assertNames(
                "threadId",
                () -> MessageFacts.builder("c1", id, "m1").origin(Origin.HUMAN).build());
        assertNames(
                "messageId",
                () -> MessageFacts.builder("c1", "t1", id).origin(Origin.HUMAN).build());
        assertNames("id", () -> AgentFacts.of(id));
        assertNames("runId", () -> new ActiveRun<>(id, "lotse"));
        assertNames("agentId", () -> new ActiveRun<>("r1", id));
        assertNames("commandId", () -> new CommandFacts<>(id, "t1", LOTSE, false, null));
        assertNames("threadId", () -> new CommandFacts<>("k1", id, LOTSE, false, null));
    }

    @Test
    void aMissingFactIsNamed() {
        assertNames("origin", () -> MessageFacts.builder("c1", "t1", "m1").build());
        assertNames("channelKind", () -> inMain(FREE).channelKind(null).build());
        assertNames("threadKind", () -> inMain(FREE).threadKind(null).build());
        assertNames("voiceMode", () -> inMain(FREE).voiceMode(null).build());
        assertNames("switches", () -> inMain(null).build());
        assertNames("mentioned", () -> inMain(FREE).mentioned(null).build());
        assertNames(
                "mentioned",
                () -> inMain(FREE).mentioned(Arrays.asList(LOTSE, null)).build());
        assertNames("billingMode", () -> LOTSE.withBillingMode(null));
        assertNames("owner", () -> new CommandFacts<>("k1", "t1", null, false, null));
        assertNames("agent", () -> new Bot<>(null, FREE));
        assertNames("switches", () -> new Bot<>(LOTSE, null));
    }

    @Test
    void factsThatCannotBeTrueTogetherAreNamed() {
        assertNames("threadOperator", () -> inMain(FREE).threadOperator(LOTSE).build());
        assertNames(
                "threadKind", () -> inMain(FREE).channelKind(ChannelKind.FORUM).build());
        assertNames(
                "channelOperator",
                () -> inMain(FREE).channelKind(ChannelKind.DM).build());
        assertNames(
                "threadOperator",
                () -> inThread(FREE)
                        .channelKind(ChannelKind.DM)
                        .channelOperator(null)
                        .build());
    }

    @Test
    void byDefaultTheAuthorHasNoRightAndAnAgentIsNoGuest() {
        var message = MessageFacts.builder("c1", "t1", "m1")
                .origin(Origin.HUMAN)
                .channelOperator(LOTSE)
                .mentioned(List.of(LOTSE));

        assertThat(World.said(message)).isEqualTo("no_trigger_right");
        assertThat(World.said(World.mentioning(AgentFacts.of("texter"), World.GUESTS)))
                .isEqualTo("agent_not_allowed_here");
    }

    @Test
    void factsDoNotChangeWithTheListTheyWereMadeFrom() {
        var mentioned = new ArrayList<>(List.of(LOTSE));
        var message = inMain(FREE).mentioned(mentioned).build();

        mentioned.clear();

        assertThat(message.mentioned()).containsExactly(LOTSE);
    }

    private static void assertNames(String field, ThrowingCallable making) {
        var thrown = catchThrowableOfType(InvalidFactsException.class, making);

        assertThat(thrown.field()).isEqualTo(field);
        assertThat(thrown).hasMessage(field + " " + thrown.detail()).hasMessageNotContaining("lotse");
    }
}
