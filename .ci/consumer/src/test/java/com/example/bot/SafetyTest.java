package com.example.bot;

import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Triggers;
import dev.beckon.testkit.SafetyProperty;
import dev.beckon.testkit.TriggerArbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SafetyTest {
    @Provide
    Arbitrary<MessageFacts<Long>> messages() {
        return TriggerArbitraries.messages(name -> (long) name.hashCode());
    }

    @Property(seed = "1")
    void everyDecisionIsSafe(@ForAll("messages") MessageFacts<Long> message) {
        SafetyProperty.assertAll(message, Triggers.decide(message));
    }
}
