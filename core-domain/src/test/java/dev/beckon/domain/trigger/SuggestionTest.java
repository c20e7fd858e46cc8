package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.World.ASSISTENT;
import static dev.beckon.domain.trigger.World.FREE;
import static dev.beckon.domain.trigger.World.GUESTS;
import static dev.beckon.domain.trigger.World.IN_PLACE;
import static dev.beckon.domain.trigger.World.LOTSE;
import static dev.beckon.domain.trigger.World.TEXTER;
import static dev.beckon.domain.trigger.World.inMain;
import static dev.beckon.domain.trigger.World.inThread;
import static dev.beckon.domain.trigger.World.mentioning;
import static dev.beckon.domain.trigger.World.runOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.testkit.TriggerArbitraries;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SuggestionTest {
    @Test
    void aSilentChannelWantsAMentionOrASwitch() {
        assertThat(suggested(inMain(IN_PLACE)))
                .containsExactly(
                        "lotse [MENTION_AGENT]", "lotse [TURN_OFF_REQUIRE_MENTION]", "lotse [TURN_ON_FREE_RESPONSE]");
        assertThat(suggested(inThread(IN_PLACE.withThreadRequireMention(true))))
                .contains("lotse [TURN_OFF_THREAD_REQUIRE_MENTION]");
    }

    @Test
    void eachAgentGetsItsOwnSmallestChangesAndTheShortestComeFirst() {
        assertThat(suggested(mentioning(TEXTER.withWriteOnChannel(false), IN_PLACE)))
                .containsExactly("lotse [MENTION_AGENT]", "texter [TURN_ON_ALLOW_MENTIONED_AGENTS, GRANT_AGENT_WRITE]");
    }

    @Test
    void ofTwoMentionedAgentsEitherWillDo() {
        assertThat(suggested(inMain(GUESTS).mentioned(List.of(TEXTER, LOTSE))))
                .containsExactly("texter [MENTION_AGENT]", "lotse [MENTION_AGENT]");
    }

    @Test
    void whatHelpsOneAgentIsNotOfferedForAnother() {
        assertThat(suggested(mentioning(TEXTER, GUESTS).authorHasTrigger(false)))
                .containsExactly("texter [GRANT_AUTHOR_TRIGGER]", "lotse [MENTION_AGENT, GRANT_AUTHOR_TRIGGER]");
    }

    @Test
    void nothingMakesAPersonalAgentAGuest() {
        assertThat(suggested(mentioning(ASSISTENT, GUESTS))).containsExactly("lotse [MENTION_AGENT]");
    }

    @Test
    void aHeldThreadWantsPatienceOrANewThread() {
        assertThat(suggested(inMain(FREE).activeRun(runOf(TEXTER))))
                .containsExactly("lotse [WAIT_FOR_RUN]", "lotse [TURN_ON_AUTO_THREAD]");
    }

    @Test
    void severalObstaclesAreRemovedTogetherAndSaidInOneSentence() {
        var message = inThread(FREE)
                .threadOperator(TEXTER.withActive(false))
                .channelOperator(ASSISTENT.withActive(false))
                .voice(true)
                .authorHasTrigger(false);

        assertThat(Triggers.suggest(message.build())).singleElement().satisfies(suggestion -> {
            assertThat(suggestion.explanation())
                    .isEqualTo(
                            "To get an answer, type the message instead of speaking it, and give the author the trigger right, and enable the agent.");
            assertThat(suggestion.facts().channelOperator().active())
                    .as("a bystander")
                    .isFalse();
        });
    }

    @Test
    void whatTheCallersCheckWouldDenyIsNotSuggested() {
        var suggestions = Triggers.suggest(
                mentioning(TEXTER, GUESTS).build(),
                suggestion -> suggestion.agent().equals(LOTSE));

        assertThat(suggestions).extracting(Suggestion::agent).containsExactly(LOTSE);
    }

    @Test
    void changesThatChangeNothingAreNeverTried() {
        AtomicInteger asked = new AtomicInteger();
        var everythingOpen = mentioning(LOTSE, new Switches(false, false, true, true, true));

        assertThat(Triggers.suggest(everythingOpen.build(), suggestion -> asked.incrementAndGet() < 0))
                .isEmpty();
        assertThat(asked).hasValue(1);
    }

    @Test
    void aMessageThatMentionsEveryAgentGetsSuggestionsForTheFirstEight() {
        var crowd = IntStream.range(0, 2000)
                .mapToObj(i -> AgentFacts.of("agent" + i).withWriteOnChannel(true))
                .toList();

        assertThat(suggested(inMain(GUESTS).mentioned(crowd))).hasSize(8).startsWith("agent0 [MENTION_AGENT]");
    }

    @Provide
    Arbitrary<MessageFacts<String>> messages() {
        return TriggerArbitraries.messages();
    }

    @Property(seed = "1", tries = 500)
    void applyingASuggestionInvokesAndLeavingOutAnyChangeDoesNot(@ForAll("messages") MessageFacts<String> message) {
        for (var suggestion : Triggers.suggest(message)) {
            String agent = suggestion.agent().id();
            assertThat(answerer(applied(message, agent, suggestion.changes()))).isEqualTo(agent);
            assertThat(applied(message, agent, suggestion.changes())).isEqualTo(suggestion.facts());
            for (Change spared : suggestion.changes()) {
                var fewer = suggestion.changes().stream()
                        .filter(change -> change != spared)
                        .toList();
                assertThat(answerer(applied(message, agent, fewer))).isNotEqualTo(agent);
            }
        }
    }

    @Property(seed = "1", tries = 500)
    void aPersonWhoGetsNoAnswerWhereThereIsAnOperatorAlwaysGetsASuggestion(
            @ForAll("messages") MessageFacts<String> message) {
        boolean hopeless = message.origin() != Origin.HUMAN || message.channelKind() == ChannelKind.DM;

        if (hopeless || answerer(message) != null) {
            assertThat(Triggers.suggest(message)).isEmpty();
        } else if (message.operator() != null) {
            assertThat(Triggers.suggest(message)).isNotEmpty();
        }
    }

    private static String answerer(MessageFacts<String> message) {
        return Triggers.decide(message) instanceof Decision.Candidate<String> it
                        && it.agent().active()
                ? it.agent().id()
                : null;
    }

    /** What a person would do on reading the changes, written apart from the search. */
    private static MessageFacts<String> applied(MessageFacts<String> m, String id, List<Change> changes) {
        UnaryOperator<AgentFacts<String>> agent = a -> a == null || !a.id().equals(id)
                ? a
                : a.withActive(a.active() || changes.contains(Change.ENABLE_AGENT))
                        .withWriteOnChannel(a.writeOnChannel() || changes.contains(Change.GRANT_AGENT_WRITE));
        var mentioned = changes.contains(Change.MENTION_AGENT)
                ? Stream.concat(m.mentioned().stream(), Stream.of(m.threadOperator(), m.channelOperator()))
                        .filter(a -> a != null && a.id().equals(id))
                        .limit(1)
                : m.mentioned().stream();
        Switches s = m.switches();
        return m.toBuilder()
                .mentioned(mentioned.map(agent).toList())
                .threadOperator(agent.apply(m.threadOperator()))
                .channelOperator(agent.apply(m.channelOperator()))
                .voice(m.voice() && !changes.contains(Change.SEND_AS_TEXT))
                .activeRun(changes.contains(Change.WAIT_FOR_RUN) ? null : m.activeRun())
                .authorHasTrigger(m.authorHasTrigger() || changes.contains(Change.GRANT_AUTHOR_TRIGGER))
                .switches(new Switches(
                        s.requireMention() && !changes.contains(Change.TURN_OFF_REQUIRE_MENTION),
                        s.threadRequireMention() && !changes.contains(Change.TURN_OFF_THREAD_REQUIRE_MENTION),
                        s.freeResponse() || changes.contains(Change.TURN_ON_FREE_RESPONSE),
                        s.autoThread() || changes.contains(Change.TURN_ON_AUTO_THREAD),
                        s.allowMentionedAgents() || changes.contains(Change.TURN_ON_ALLOW_MENTIONED_AGENTS)))
                .build();
    }

    private static List<String> suggested(MessageBuilder<String> message) {
        return Triggers.suggest(message.build()).stream()
                .map(suggestion -> suggestion.agent().id() + " " + suggestion.changes())
                .toList();
    }
}
