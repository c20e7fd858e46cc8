package dev.beckon.domain.command;

import static dev.beckon.domain.command.Examples.PRIORITY;
import static dev.beckon.domain.command.Examples.TICKET;
import static dev.beckon.domain.command.Examples.describe;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.domain.text.Texts;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionValuesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            STRING  | ''                   |
            STRING  | 'a\tb'               | INVALID
            TEXT    | 'a\tb'               |
            TEXT    | 'a\bb'               | INVALID
            INTEGER | 0                    |
            INTEGER | -9223372036854775808 |
            INTEGER | 9223372036854775808  | INVALID_FORMAT
            INTEGER | +1                   | INVALID_FORMAT
            INTEGER | 01                   | INVALID_FORMAT
            INTEGER | -0                   | INVALID_FORMAT
            INTEGER | ٣                    | INVALID_FORMAT
            INTEGER | ''                   | INVALID_FORMAT
            BOOLEAN | true                 |
            BOOLEAN | false                |
            BOOLEAN | True                 | INVALID_ENUM
            BOOLEAN | yes                  | INVALID_ENUM
            CHOICE  | p3                   |
            CHOICE  | P3                   | INVALID_ENUM
            CHOICE  | Low                  | INVALID_ENUM
            USER    | U12                  |
            USER    | <@U12>               | INVALID_FORMAT
            USER    | U1>                  | INVALID_FORMAT
            FILE    | f1                   | NOT_ENABLED
            """)
    void takesOnlyTheCanonicalFormOfEachType(OptionType type, String value, String code) {
        Option option = new Option("x", "d", type, true, PRIORITY.choices(), false);

        assertThat(describe(check(List.of(option), new OptionValue("x", value)).faults()))
                .isEqualTo(code == null ? "" : "/options/0/value " + code);
    }

    @Test
    void aChoiceWithAutocompleteTakesAnyLine() {
        List<Option> options = List.of(PRIORITY.withAutocomplete());

        assertThat(check(options, new OptionValue("priority", "other")).faults())
                .isEmpty();
        assertThat(describe(check(options, new OptionValue("priority", "a\n")).faults()))
                .isEqualTo("/options/0/value INVALID");
    }

    @Test
    void valuesTakeTheOrderOfTheDefinition() {
        OptionValue ticket = new OptionValue("ticket", "1");
        OptionValue priority = new OptionValue("priority", "p1");

        assertThat(check(List.of(TICKET, PRIORITY), priority, ticket).values()).containsExactly(ticket, priority);
    }

    @Test
    void namesEveryFaultAndNoSubmittedText() {
        OptionValue wrong = new OptionValue("priority", "secret");

        OptionValues result = check(List.of(TICKET, PRIORITY), new OptionValue("secret", "1"), wrong, wrong);

        assertThat(describe(result.faults()))
                .isEqualTo("/options/0/name UNKNOWN_MEMBER, /options/1/value INVALID_ENUM,"
                        + " /options/2/name INVALID, /options REQUIRED");
        assertThat(result.values()).isEmpty();
        assertThat(result.toString()).contains("ticket").doesNotContain("secret");
    }

    @Test
    void valuesSoFarMayLackARequiredOne() {
        assertThat(OptionValues.checkSoFar(List.of(TICKET), List.of(), UserSyntax.PLATFORM)
                        .faults())
                .isEmpty();
    }

    @Property(seed = "1")
    void noControlCharacterOrDirectionMarkIsEverAccepted(
            @ForAll OptionType type,
            @ForAll @Chars({'1', 'a', '\r', '\n', 0, 0x7F, 0x202E, 0xD800}) @StringLength(max = 3) String value) {
        List<Option> options = List.of(Option.required("x", type, "d").withAutocomplete());

        assertThat(OptionValues.check(options, List.of(new OptionValue("x", value)), text -> text)
                        .values())
                .allMatch(given -> Texts.displayLines("", given.value()).isEmpty())
                .allMatch(given -> type == OptionType.TEXT || !given.value().contains("\n"));
    }

    private static OptionValues check(List<Option> options, OptionValue... given) {
        return OptionValues.check(options, List.of(given), UserSyntax.PLATFORM);
    }
}
