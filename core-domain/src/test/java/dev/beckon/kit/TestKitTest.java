package dev.beckon.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.beckon.domain.trigger.AgentFacts;
import dev.beckon.domain.trigger.CommandFacts;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.NewThread;
import dev.beckon.domain.trigger.Origin;
import dev.beckon.domain.trigger.Outcome;
import dev.beckon.domain.trigger.Step;
import dev.beckon.domain.trigger.TriggerKind;
import dev.beckon.domain.trigger.Triggers;
import dev.beckon.domain.trigger.Verdict;
import dev.beckon.testkit.Cases;
import dev.beckon.testkit.Conformance;
import dev.beckon.testkit.SafetyProperty;
import dev.beckon.testkit.TriggerArbitraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.PerProperty;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TestKitTest {
    private static final MessageFacts<String> PLAIN =
            Cases.messages().findFirst().orElseThrow();
    private static final Set<String> ROWS_REACHED = new HashSet<>();

    @Provide
    Arbitrary<MessageFacts<String>> messages() {
        return TriggerArbitraries.messages();
    }

    @Property(seed = "1")
    @PerProperty(EveryRow.class)
    void theDefaultNumberOfTriesReachesEveryRow(@ForAll("messages") MessageFacts<String> message) {
        ROWS_REACHED.add(Triggers.decide(message).explanation());
    }

    static class EveryRow implements PerProperty.Lifecycle {
        @Override
        public void onSuccess() {
            assertThat(ROWS_REACHED)
                    .isEqualTo(Cases.messages()
                            .map(message -> Triggers.decide(message).explanation())
                            .collect(Collectors.toSet()));
        }
    }

    @Property(seed = "1", shrinking = ShrinkingMode.FULL)
    @PerProperty(OnlyTheRightIsMissing.class)
    boolean aCounterexampleShrinksToWhatMatters(@ForAll("messages") MessageFacts<String> message) {
        return message.authorHasTrigger();
    }

    static class OnlyTheRightIsMissing implements PerProperty.Lifecycle {
        @Override
        public void onSuccess() {
            throw new AssertionError("No counterexample was found.");
        }

        @Override
        public PropertyExecutionResult onFailure(PropertyExecutionResult result) {
            assertThat(result.falsifiedParameters().orElseThrow())
                    .containsExactly(PLAIN.toBuilder().authorHasTrigger(false).build());
            return result.mapToSuccessful();
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachSafetyPropertyCatchesSomeWrongDecisionAndIsDocumented(SafetyProperty property) throws IOException {
        var lotse = AgentFacts.of("lotse");
        List<Decision<String>> reckless = List.of(
                new Decision.Invoke<>(TriggerKind.MESSAGE, "m1", lotse, false, false, null, null, ""),
                new Decision.Invoke<>(
                        TriggerKind.MESSAGE, "m1", lotse, true, false, new NewThread<>("c1", "m1", null), null, ""),
                new Decision.FollowUp<>("m1", lotse, false, false, "r1", null),
                new Decision.Control<>("m1", lotse));

        assertThat(Cases.messages()
                        .anyMatch(
                                message -> reckless.stream().anyMatch(decision -> !property.holds(message, decision))))
                .isTrue();
        assertThat(Files.readString(Path.of("../docs/testing.md"))).contains(property.sentence());
    }

    @Test
    void theRulesPassTheirOwnSuite() {
        Conformance.assertSafe(Triggers::decide);
        Conformance.assertDecidesMessages(Triggers::decide);
        Conformance.assertDecidesCommands(Triggers::decide);
        Conformance.assertSettles(Triggers::settle);
    }

    @Test
    void aStricterFunctionIsSafeButDoesNotConform() {
        Conformance.assertSafe(TestKitTest::neverAnswers);

        assertThatThrownBy(() -> Conformance.assertDecidesMessages(TestKitTest::neverAnswers))
                .hasMessageContaining("\"outcome\":\"invoke\"");
    }

    @Test
    void aFunctionThatMakesUpAnAgentsFactsIsNotSafe() {
        assertThatThrownBy(() ->
                        Conformance.assertSafe(message -> decideWith(message, agent -> agent.withWriteOnChannel(true))))
                .hasMessageContaining(SafetyProperty.GUESTS_ARE_ALLOWED.sentence());
        assertThatThrownBy(() ->
                        Conformance.assertSafe(message -> decideWith(message, agent -> agent.withVoiceInput(true))))
                .hasMessageContaining(SafetyProperty.VOICE_IS_UNDERSTOOD.sentence());
    }

    private static Decision<String> decideWith(MessageFacts<String> message, UnaryOperator<AgentFacts<String>> change) {
        return Triggers.decide(message.toBuilder()
                .mentioned(message.mentioned().stream().map(change).toList())
                .build());
    }

    @Test
    void ownWordingStillConforms() {
        Conformance.assertDecidesMessages(message -> {
            var decision = Triggers.decide(message);
            return decision.outcome() == Outcome.NONE
                    ? new Decision.None<>("m1", decision.step(), "Niemand antwortet.")
                    : decision;
        });
    }

    @Test
    void aFailureShowsASimplestCase() {
        assertThatThrownBy(() -> Conformance.assertSafe(message ->
                        Triggers.decide(message.toBuilder().origin(Origin.HUMAN).build())))
                .hasMessageContaining(SafetyProperty.ONLY_PEOPLE_TRIGGER.sentence())
                .hasMessageContaining(
                        PLAIN.toBuilder().origin(Origin.AGENT).build().toString());
    }

    @Test
    void wrongCommandsWrongSettlementsAndCrashesAreCaught() {
        assertThatThrownBy(() -> Conformance.assertDecidesCommands(c ->
                        Triggers.decide(new CommandFacts<>(c.commandId(), c.threadId(), c.owner(), c.control(), null))))
                .hasMessageContaining("run_active");
        assertThatThrownBy(() ->
                        Conformance.assertSettles((decision, verdict) -> Triggers.settle(decision, Verdict.ALLOWED)))
                .hasMessageContaining("no_trigger_right");
        assertThatThrownBy(() -> Conformance.assertSafe(message -> null)).hasMessageContaining("gave null");
        assertThatThrownBy(() -> Conformance.assertSafe(message ->
                        Triggers.decide(message.toBuilder().origin(null).build())))
                .hasMessageContaining(PLAIN.toString());
    }

    private static Decision<String> neverAnswers(MessageFacts<String> message) {
        return new Decision.None<>(message.messageId(), Step.MENTIONS, "It is night.");
    }
}
