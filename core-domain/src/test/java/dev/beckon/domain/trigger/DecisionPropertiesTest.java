package dev.beckon.domain.trigger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.testkit.SafetyProperty;
import dev.beckon.testkit.TriggerArbitraries;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DecisionPropertiesTest {
    @Provide
    Arbitrary<MessageFacts<UUID>> messages() {
        return TriggerArbitraries.messages(name -> UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)));
    }

    @Provide
    Arbitrary<Verdict> verdicts() {
        return TriggerArbitraries.verdicts();
    }

    @Property(seed = "1")
    void everyDecisionIsSafe(@ForAll("messages") MessageFacts<UUID> message) {
        SafetyProperty.assertAll(message, Triggers.decide(message));
    }

    @Property(seed = "1")
    void onlyARejectionHasAReasonAndWhatReachesAnAgentHasACheck(@ForAll("messages") MessageFacts<UUID> message) {
        var decision = Triggers.decide(message);

        assertThat(decision instanceof Decision.Reject<UUID> reject && reject.reason() != null)
                .isEqualTo(decision.outcome() == Outcome.REJECT);
        assertThat(decision instanceof Decision.Candidate<UUID> candidate && candidate.check() != null)
                .isEqualTo(decision.outcome() == Outcome.INVOKE || decision.outcome() == Outcome.FOLLOWUP);
    }

    @Property(seed = "1")
    void onlyAnAllowedCandidateIsReceivedAndOnlyAFailureHasAReason(
            @ForAll("messages") MessageFacts<UUID> message, @ForAll("verdicts") Verdict verdict) {
        var decision = Triggers.decide(message);

        var settlement = Triggers.settle(decision, verdict);

        assertThat(settlement.state() == TriggerState.RECEIVED)
                .isEqualTo(settlement.accepted())
                .isEqualTo(verdict.allowed() && decision instanceof Decision.Candidate);
        assertThat(settlement.reason() != null).isEqualTo(settlement.state() == TriggerState.FAILED);
        assertThat(settlement.explanation()).matches("[A-Z][^.]+\\.");
    }

    @Property(seed = "1")
    void decidingTwiceGivesTheSameAndChangesNothing(@ForAll("messages") MessageFacts<UUID> message) {
        String before = message.toString();

        assertThat(Triggers.decide(message))
                .isEqualTo(Triggers.decide(message.toBuilder().build()));
        assertThat(message).hasToString(before);
    }
}
