package dev.beckon.domain.command;

import static dev.beckon.domain.command.Examples.LINES;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lines that are typed in haste, or pasted with what nobody can see. */
class CarelessLinesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /stop!!               | /stop
            /stop... please       | /stop
            /new!                 | /new
            /usage@runner,        | /runner:usage
            /texter:escalate?!    | /texter:escalate
            /escalate:42          | /escalate
            /escalate：42         | /escalate
            @texter /escalate:42  | /texter:escalate
            /escalate"on fire"    | /escalate
            /summarize:stop       | /summarize
            """)
    void aNameWithPunctuationOrAValueStuckToItGetsAHint(String line, String hint) {
        assertThat(LINES.parse(line))
                .isInstanceOfSatisfying(
                        Parsed.Unclear.class,
                        unclear -> assertThat(unclear.fault().detail()).endsWith("Did you mean " + hint + "?"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/new/", "/new_", "/new-", "/new2!", "/stop.html", "/tmp:", "/!!", "/usage@lotse,", "/sam:draft"
            })
    void pathsAndOtherNamesStayMessages(String text) {
        assertThat(LINES.parse(text)).isInstanceOf(Parsed.Message.class);
    }

    @Test
    void anOwnerMayBeCalledLikeACommand() {
        Signature<String> stop = Signature.of("stop", "stop", "Stop");
        Signature<String> deploy = Signature.of("deploy", "deploy", "Deploy");

        assertThat(List.of(
                        CommandLines.of(List.of(stop, deploy.ownedBy("deploy"))),
                        CommandLines.of(List.of(stop, deploy), "Deploy")))
                .allSatisfy(lines -> assertThat(lines.parse("/deploy:stop"))
                        .isEqualTo(new Parsed.Invocation<>(stop, "deploy", List.of())));
    }

    @Test
    void aLineWithoutASlipIsNotCorrected() {
        assertThat(LINES.suggest("/lotse:stop", 11).items()).isEmpty();
    }

    @Test
    void aBuiltInIsPrintedSoThatItsOwnerIsNoCommand() {
        var stop = (Parsed.Invocation<String>) LINES.parse("@retry /stop");

        assertThat(LINES.parse(LINES.print(stop))).isEqualTo(stop);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/stop ~", "/retry ~3~ ~ yes~", "/escalate 42 ~~ High~", "/assign ~U1", "/escalate ~"})
    void invisibleCharactersAreNoValueAndSpoilNone(String line) {
        assertThat(LINES.parse(line.replace('~', (char) 0x200E)))
                .isEqualTo(LINES.parse(line.replace(" ~", "  ").replace('~', ' ')));
    }
}
