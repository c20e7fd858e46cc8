package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.World.LOTSE;
import static dev.beckon.domain.trigger.World.TEXTER;
import static dev.beckon.domain.trigger.World.command;
import static dev.beckon.domain.trigger.World.runOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandDecisionTest {
    @Test
    void aControlCommandGoesThroughDuringAnyRunButIsStillChecked() {
        for (var run : Arrays.asList(null, runOf(LOTSE), runOf(TEXTER))) {
            var control = (Decision.Control<String>) command(true, run);

            assertThat(control).isEqualTo(new Decision.Control<>("k1", LOTSE));
            assertThat(control.check()).isEqualTo(Check.INVOKE);
        }
    }

    @Test
    void aModelCommandIsRejectedDuringAnyRun() {
        for (var run : List.of(runOf(LOTSE), runOf(TEXTER))) {
            assertThat(((Decision.Reject<String>) command(false, run)).reason()).isEqualTo(Reason.RUN_ACTIVE);
        }
    }

    @Test
    void aModelCommandStartsARunInAFreeThread() {
        var invoke = (Decision.Invoke<String>) command(false, null);

        assertThat(invoke.triggerKind()).isEqualTo(TriggerKind.COMMAND);
        assertThat(invoke.triggerId()).isEqualTo("k1");
        assertThat(invoke.agent()).isEqualTo(LOTSE);
        assertThat(invoke.step()).isEqualTo(Step.COMMAND);
    }
}
