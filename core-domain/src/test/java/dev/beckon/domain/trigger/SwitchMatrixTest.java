package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.World.ASSISTENT;
import static dev.beckon.domain.trigger.World.LOTSE;
import static dev.beckon.domain.trigger.World.TEXTER;
import static dev.beckon.domain.trigger.World.decide;
import static dev.beckon.domain.trigger.World.inMain;
import static dev.beckon.domain.trigger.World.inThread;
import static dev.beckon.domain.trigger.World.said;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;

class SwitchMatrixTest {
    enum Mentions {
        NOBODY,
        OPERATOR,
        GUEST,
        GUEST_WITHOUT_WRITE,
        PERSONAL_GUEST,
        TWO
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void ag02EverySwitchCombinationChoosesTheCandidateOfTheMentionRule(
            @ForAll boolean require,
            @ForAll boolean threadRequire,
            @ForAll boolean free,
            @ForAll boolean auto,
            @ForAll boolean guests,
            @ForAll boolean main,
            @ForAll Mentions mentions) {
        var switches = new Switches(require, threadRequire, free, auto, guests);
        var message = (main ? inMain(switches) : inThread(switches))
                .mentioned(
                        switch (mentions) {
                            case NOBODY -> List.of();
                            case OPERATOR -> List.of(LOTSE);
                            case GUEST -> List.of(TEXTER);
                            case GUEST_WITHOUT_WRITE -> List.of(TEXTER.withWriteOnChannel(false));
                            case PERSONAL_GUEST -> List.of(ASSISTENT);
                            case TWO -> List.of(LOTSE, TEXTER);
                        });

        String target = main && auto ? " in a new thread" : "";
        String expected = switch (mentions) {
            case NOBODY ->
                free || (main && !require) || (!main && !threadRequire) ? "invoke lotse" + target : "none at MENTIONS";
            case OPERATOR -> "invoke lotse" + target;
            case GUEST -> guests ? "invoke guest texter" + target : "agent_not_allowed_here";
            case GUEST_WITHOUT_WRITE, PERSONAL_GUEST -> "agent_not_allowed_here";
            case TWO -> "multiple_agents_mentioned";
        };
        assertThat(said(message)).isEqualTo(expected);
        if (decide(message) instanceof Decision.Invoke<String> invoke) {
            assertThat(invoke.mentioned()).isEqualTo(mentions != Mentions.NOBODY);
        }
    }

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void aGuestIsAllowedWritesIsPaidByTheOrganisationAndIsNotTheOperator(
            @ForAll boolean allowed, @ForAll boolean write, @ForAll BillingMode billing, @ForAll boolean operator) {
        var agent = TEXTER.withWriteOnChannel(write).withBillingMode(billing);
        var message = World.mentioning(agent, World.IN_PLACE.withAllowMentionedAgents(allowed))
                .channelOperator(operator ? agent : LOTSE);

        boolean guest = allowed && write && billing == BillingMode.ORGANIZATION;
        assertThat(said(message))
                .isEqualTo(operator ? "invoke texter" : guest ? "invoke guest texter" : "agent_not_allowed_here");
    }
}
