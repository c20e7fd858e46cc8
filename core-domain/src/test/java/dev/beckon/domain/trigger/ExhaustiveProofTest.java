package dev.beckon.domain.trigger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.domain.trigger.PlainModel.Flat;
import dev.beckon.testkit.Cases;
import dev.beckon.testkit.Conformance;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ExhaustiveProofTest {
    @Test
    @Tag("exhaustive")
    void everyMessageIsDecidedAsThePlainModelSays() throws Exception {
        String count = String.format(Locale.ROOT, "%,d", agreeing(Cases.allMessages()));

        System.out.println("The table and the plain model agree on all " + count + " messages.");
        assertThat(Files.readString(Path.of("../docs/testing.md"))).contains(count + " messages");
    }

    @Test
    void theConformanceCasesAreDecidedAsThePlainModelSays() throws Exception {
        String count = String.format(Locale.ROOT, "%,d", agreeing(Cases.messages()));

        assertThat(Files.readString(Path.of("../docs/testing.md"))).contains(count + " messages");
    }

    @Test
    void everyCommandIsDecidedAsThePlainModelSays() {
        assertThat(Cases.commands())
                .hasSize(96)
                .allSatisfy(
                        command -> assertThat(Flat.of(Triggers.decide(command))).isEqualTo(PlainModel.decide(command)));
    }

    @Test
    void everyDecisionSettlesAsThePlainModelSays() {
        Conformance.assertSettles((decision, verdict) -> PlainModel.settle(Flat.of(decision), verdict));
    }

    private static int agreeing(Stream<MessageFacts<String>> messages) {
        AtomicInteger count = new AtomicInteger();
        messages.forEach(message -> {
            Flat real = Flat.of(Triggers.decide(message));
            Flat model = PlainModel.decide(message);
            // AssertJ would take most of the time, so it only words a failure.
            if (!real.equals(model)) {
                assertThat(real).as("%s", message).isEqualTo(model);
            }
            count.incrementAndGet();
        });
        return count.get();
    }
}
