package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.World.ASSISTENT;
import static dev.beckon.domain.trigger.World.FREE;
import static dev.beckon.domain.trigger.World.GUESTS;
import static dev.beckon.domain.trigger.World.IN_PLACE;
import static dev.beckon.domain.trigger.World.LOTSE;
import static dev.beckon.domain.trigger.World.TEXTER;
import static dev.beckon.domain.trigger.World.command;
import static dev.beckon.domain.trigger.World.decide;
import static dev.beckon.domain.trigger.World.inMain;
import static dev.beckon.domain.trigger.World.inThread;
import static dev.beckon.domain.trigger.World.mentioning;
import static dev.beckon.domain.trigger.World.runOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.testkit.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds docs/decision-table.md against the code. */
class DocumentedTableTest {
    @Test
    void everyDocumentedReasonExistsAndHasACaseThatProducesIt() throws IOException {
        var invoke = decide(inMain(FREE));
        Map<String, Settlement> cases = Map.of(
                "multiple_agents_mentioned", allowed(decide(inMain(FREE).mentioned(List.of(LOTSE, TEXTER)))),
                "agent_not_allowed_here", allowed(decide(mentioning(TEXTER, FREE))),
                "no_trigger_right", allowed(decide(mentioning(LOTSE, FREE).authorHasTrigger(false))),
                "voice_unsupported", allowed(decide(inMain(FREE).voice(true))),
                "run_active_other_agent", allowed(decide(inMain(FREE).activeRun(runOf(TEXTER)))),
                "run_active", allowed(command(false, runOf(LOTSE))),
                "agent_disabled",
                        Triggers.settle(
                                decide(inMain(FREE).channelOperator(LOTSE.withActive(false))),
                                Verdict.denied("agent_not_reachable")),
                "billing_mode_personal_not_holder",
                        Triggers.settle(invoke, Verdict.denied("billing_mode_personal_not_holder")),
                "project_not_ready", Triggers.settle(invoke, Verdict.denied("project_not_ready")));

        assertThat(column("## Reasons", 1))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(Reason.values()).map(Reason::code).toList())
                .containsExactlyInAnyOrderElementsOf(cases.keySet());
        cases.forEach((code, settlement) -> assertThat(settlement.reason()).isEqualTo(code));
    }

    @Test
    void eachSituationGetsItsDocumentedSentenceAndThereIsNoOther() throws IOException {
        List<String> sentences = Stream.of(
                        decide(inMain(FREE).origin(Origin.APP)),
                        decide(inMain(FREE).channelKind(ChannelKind.DM).channelOperator(null)),
                        decide(inMain(FREE).channelOperator(null)),
                        decide(inThread(FREE).threadOperator(null)),
                        decide(inMain(IN_PLACE)),
                        decide(inThread(IN_PLACE.withThreadRequireMention(true))),
                        decide(inMain(FREE).authorHasTrigger(false)),
                        decide(inMain(FREE).mentioned(List.of(LOTSE, TEXTER))),
                        decide(mentioning(ASSISTENT, IN_PLACE)),
                        decide(mentioning(TEXTER, IN_PLACE)),
                        decide(mentioning(TEXTER.withWriteOnChannel(false), GUESTS)),
                        decide(mentioning(LOTSE, FREE).authorHasTrigger(false)),
                        decide(inMain(FREE).voice(true).voiceMode(VoiceMode.OFF)),
                        decide(inMain(FREE).voice(true)),
                        decide(inMain(FREE).activeRun(runOf(TEXTER))),
                        command(false, runOf(LOTSE)),
                        decide(mentioning(LOTSE, FREE)),
                        decide(mentioning(TEXTER, GUESTS)),
                        decide(inMain(FREE)),
                        decide(inMain(IN_PLACE.withRequireMention(false))),
                        decide(inThread(IN_PLACE)),
                        command(false, null),
                        decide(inMain(FREE).activeRun(runOf(LOTSE))),
                        command(true, null))
                .map(decision -> decision.outcome() + " " + decision.explanation())
                .toList();
        List<String> outcomes = column("## Explanations", 1);
        List<String> documented = column("## Explanations", 2);

        assertThat(sentences).hasSameSizeAs(documented).doesNotHaveDuplicates();
        for (int row = 0; row < documented.size(); row++) {
            assertThat(sentences.get(row)).isEqualToIgnoringCase(outcomes.get(row) + " " + documented.get(row));
        }
        assertThat(Cases.messages()
                        .map(message -> Triggers.decide(message).explanation())
                        .distinct())
                .isSubsetOf(documented);
    }

    private static Settlement allowed(Decision<String> decision) {
        return Triggers.settle(decision, Verdict.ALLOWED);
    }

    private static List<String> column(String heading, int column) throws IOException {
        return Files.readAllLines(Path.of("../docs/decision-table.md")).stream()
                .dropWhile(line -> !line.equals(heading))
                .dropWhile(line -> !line.startsWith("|"))
                .takeWhile(line -> line.startsWith("|"))
                .skip(2)
                .map(line -> line.split("\\|", -1)[column].replace("`", "").strip())
                .toList();
    }
}
