package dev.beckon.domain.command;

import static dev.beckon.domain.command.Examples.LINES;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lines that stand right at the edge of a rule. */
class LineEdgesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /escalate ticket:priority:high | ticket=<priority:high>
            /escalate :x                   | ticket=<:x>
            /summarize "a b"               | body=<a b>
            /summarize "a" "b"             | body=<"a" "b">
            /summarize "a                  | body=<"a>
            /assign U1 "a b"               | to=<U1> note=<a b>
            """)
    void theseValuesAreRead(String line, String values) {
        assertThat(Examples.show(((Parsed.Invocation<String>) LINES.parse(line)).options()))
                .isEqualTo(" " + values);
    }

    @Test
    void theFirstSpaceAndTheFirstInvisibleCharacterBeyondAsciiCount() {
        assertThat(LINES.parse("/re" + (char) 0xAD + "try" + (char) 0x85 + "3")).isEqualTo(LINES.parse("/retry 3"));
    }

    @Test
    void theNameOfTheFirstOptionIsNoValueOfTheOneBefore() {
        assertThat(faultOf("/escalate priority: ticket:T1")).isEqualTo("Expected a value for priority.");
    }

    @Test
    void aFaultNamesItsOptionAndWhatWasExpected() {
        assertThat(faultOf("/retry 3 force:maybe")).isEqualTo("For force, expected true or false.");
    }

    @Test
    void aStrayAtSignIsATypoAndNamesNoOwner() {
        assertThat(LINES.parse("/@stop")).isInstanceOf(Parsed.Unclear.class);
    }

    @Test
    void theChoicesOfTheFirstOptionAreSuggested() {
        var lines = CommandLines.of(List.of(Signature.of("id", "rank", "Rank it", Examples.PRIORITY)));

        assertThat(lines.suggest("/rank h", 7).items())
                .map(Suggestions.Item::text)
                .containsExactly("p1");
    }

    @Test
    void aValueWithAColonIsQuoted() {
        assertThat(List.of("ab", "a:b")).map(CommandLines::quote).containsExactly("ab", "\"a:b\"");
    }

    @Test
    void aLogLineShowsWhichCommandItIsAndNoneOfItsTexts() {
        Definition<String> definition = Definition.of("retry", "secret");

        assertThat(List.of(
                        definition,
                        Command.of("retry-1", "lotse", definition, 1),
                        Signature.of("id", "retry", "secret"),
                        new OptionValue("retry", "secret")))
                .allSatisfy(
                        value -> assertThat(value.toString()).contains("retry").doesNotContain("secret"));
    }

    private static String faultOf(String line) {
        return ((Parsed.Faulty<String>) LINES.parse(line)).faults().get(0).detail();
    }
}
