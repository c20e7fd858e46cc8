package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.World.FREE;
import static dev.beckon.domain.trigger.World.IN_PLACE;
import static dev.beckon.domain.trigger.World.LOTSE;
import static dev.beckon.domain.trigger.World.TEXTER;
import static dev.beckon.domain.trigger.World.command;
import static dev.beckon.domain.trigger.World.decide;
import static dev.beckon.domain.trigger.World.inMain;
import static dev.beckon.domain.trigger.World.mentioning;
import static dev.beckon.domain.trigger.World.runOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import org.junit.jupiter.params.provider.ValueSource;

class SettleTest {
    private static final Decision<String> INVOKE = decide(inMain(FREE));

    @Test
    void anAllowedMessageIsReceived() {
        assertThat(Triggers.settle(INVOKE, Verdict.ALLOWED))
                .isEqualTo(new Settlement(true, TriggerState.RECEIVED, null, INVOKE.explanation()));
    }

    @ParameterizedTest
    @CsvSource({
        "agent_not_reachable, false, agent_disabled, is disabled",
        "agent_not_reachable, true, agent_not_allowed_here, an allowed guest",
        "level_insufficient, true, no_trigger_right, trigger right",
        "no_grant, false, no_trigger_right, trigger right",
        "billing_mode_personal_not_holder, true, billing_mode_personal_not_holder, only its holder",
        "project_not_ready, true, project_not_ready, project",
        "dev_environment_not_ready, true, dev_environment_not_ready, development environment",
        "run_active_other_agent, true, run_active_other_agent, Another agent",
        "run_active, true, run_active, this command",
        "tool_class_owner_only, true, tool_class_owner_only, only an owner",
        "channel_read_only, true, channel_read_only, read-only",
        "channel_archived, true, channel_archived, archived",
        "origin_not_human, true, origin_not_human, only people",
        "principal_inactive, true, principal_inactive, author is disabled",
        "quiet_hours, true, quiet_hours, rights check refused"
    })
    void aDenialFailsTheMessageWithTheReasonThatAPersonSees(String denied, boolean active, String shown, String words) {
        var decision = decide(inMain(FREE).channelOperator(LOTSE.withActive(active)));

        var settlement = Triggers.settle(decision, Verdict.denied(denied));

        assertThat(settlement.accepted()).isFalse();
        assertThat(settlement.state()).isEqualTo(TriggerState.FAILED);
        assertThat(settlement.reason()).isEqualTo(shown);
        assertThat(settlement.explanation()).contains(words).doesNotContain("quiet_hours");
    }

    @Test
    void withoutACandidateTheVerdictIsIgnored() {
        var none = decide(inMain(IN_PLACE));
        var reject = decide(mentioning(TEXTER, IN_PLACE));

        for (var verdict : List.of(Verdict.ALLOWED, Verdict.denied("no_grant"), new Verdict(false, null))) {
            assertThat(Triggers.settle(none, verdict)).isEqualTo(new Settlement(false, null, null, none.explanation()));
            assertThat(Triggers.settle(reject, verdict))
                    .isEqualTo(
                            new Settlement(false, TriggerState.FAILED, "agent_not_allowed_here", reject.explanation()));
        }
    }

    @Test
    void aCommandHasNoTriggerState() {
        for (var decision : List.of(command(true, null), command(false, null), command(false, runOf(LOTSE)))) {
            assertThat(Triggers.settle(decision, Verdict.ALLOWED).state()).isNull();
            assertThat(Triggers.settle(decision, Verdict.denied("no_grant")).state())
                    .isNull();
        }
    }

    @ParameterizedTest
    @NullAndEmptySource
    @ValueSource(strings = " ")
    void aDenialNeedsAReason(String reason) {
        assertThatThrownBy(() -> Triggers.settle(INVOKE, Verdict.denied(reason)))
                .isInstanceOf(InvalidFactsException.class)
                .hasMessage("reason is required for a denial");
    }
}
