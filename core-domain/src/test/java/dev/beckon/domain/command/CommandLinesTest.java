package dev.beckon.domain.command;

import static dev.beckon.domain.command.Examples.LINES;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.MentionSyntax;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLinesTest {
    static Iterable<JsonNode> cases() throws IOException {
        try (InputStream json = CommandLinesTest.class.getResourceAsStream("/cases/command-lines.json")) {
            return new ObjectMapper().readTree(json).get("cases");
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void readsEachRecordedCase(JsonNode expected) {
        Parsed<String> parsed = LINES.parse(expected.get("text").asText());

        if (parsed instanceof Parsed.Invocation<String> call) {
            assertThat(call.signature().name())
                    .isEqualTo(expected.path("command").textValue());
            assertThat(call.owner()).isEqualTo(expected.path("owner").textValue());
            assertThat(call.options())
                    .containsExactlyElementsOf(expected.get("options").properties().stream()
                            .map(e -> new OptionValue(e.getKey(), e.getValue().asText()))
                            .toList());
        } else if (parsed instanceof Parsed.Faulty<String> faulty) {
            assertThat(faulty.faults().get(0).code().name())
                    .isEqualToIgnoringCase(expected.path("error").textValue());
        } else {
            assertThat(parsed).isInstanceOf(Parsed.Message.class);
            assertThat(expected.has("message")).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /escalate 1                    | lotse.escalate ticket=<1>
            @Texter: /escalate 1           | texter.escalate ticket=<1>
            @texter, /TEXTER:escalate 1    | texter.escalate ticket=<1>
            /draft                         | texter.draft
            /usage@runner                  | runner.usage
            /sam:stop                      | stop
            /usage                         | unclear REQUIRED@0
            @lotse /texter:escalate 1      | unclear INVALID@7
            /stpo                          | unclear UNKNOWN_MEMBER@0
            /stop!                         | unclear UNKNOWN_MEMBER@0
            /stop: now                     | unclear UNKNOWN_MEMBER@0
            /escalte 1                     | unclear UNKNOWN_MEMBER@0
            /Escalade 1                    | unclear UNKNOWN_MEMBER@0
            /lotze:retry 1                 | unclear UNKNOWN_MEMBER@0
            /news                          | message
            /spot                          | message
            /stop/now                      | message
            /a/b:stop                      | message
            / stop                         | message
            /runner:draft                  | message
            @sam /retry is what you want   | message
            @sam @lotse /stop              | message
            """)
    void findsTheCommandThatALineMeans(String line, String expected) {
        assertThat(outcome(line)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /escalate printer  on fire priority:HIGH | lotse.escalate ticket=<printer  on fire> priority=<p1>
            /escalate PRIORITY：P3 a "b" ticket: c    | lotse.escalate ticket=<a "b" ticket: c> priority=<p3>
            /escalate "priority:high"                | lotse.escalate ticket=<priority:high>
            /escalate ticket:""                      | lotse.escalate ticket=<>
            /escalate ticket:"5"" disk"              | lotse.escalate ticket=<5" disk>
            /escalate ticket:“say "hi" now”          | lotse.escalate ticket=<say "hi" now>
            /escalate ticket:C:\\dir\\ low           | lotse.escalate ticket=<C:\\dir\\> priority=<p3>
            /retry −007 NO                           | lotse.retry times=<-7> force=<false>
            /retry -0 force: TRUE                    | lotse.retry times=<0> force=<true>
            /retry ٣                                 | lotse.retry times=<3>
            /summarize Mail from Sam, body: "hello   | lotse.summarize body=<Mail from Sam, body: "hello>
            /summarize "one" and "two"               | lotse.summarize body=<"one" and "two">
            /assign <@U1> he said "go                | lotse.assign to=<U1> note=<he said "go>
            """)
    void givesEachWordToItsOption(String line, String expected) {
        assertThat(outcome(line)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /escalate                           | REQUIRED@9
            /escalate ticket:                   | REQUIRED@17
            /escalate ticket: priority:high     | REQUIRED@17
            /escalate 😀 urgent                 | INVALID_ENUM@12
            /escalate "open                     | INVALID@10
            /escalate 1 prioirty:high           | UNKNOWN_MEMBER@12
            /escalate a priority:high b         | TOO_MANY_ITEMS@26
            /retry 9223372036854775808 maybe    | INVALID_FORMAT@7 INVALID_ENUM@27
            /retry times:="+1"                  | INVALID_FORMAT@14
            /assign @sam                        | INVALID_FORMAT@8
            /stop now                           | TOO_MANY_ITEMS@6
            """)
    void saysWhereALineIsWrong(String line, String expected) {
        assertThat(outcome(line)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"a b\"", "“a b”", "„a b“", "„a b”", "”a b”", "«a b»", "« a b »", "»a b«", "「a b」", "『a b』", "＂a b＂",
                "〝a b〞", "״a b״", "“a b\"", "\"a b”"
            })
    void theQuotesOfAnyKeyboardGroupWords(String quoted) {
        assertThat(outcome("/escalate " + quoted + " low")).isEqualTo("lotse.escalate ticket=<a b> priority=<p3>");
    }

    @ParameterizedTest
    @ValueSource(ints = {'\t', '\n', '\r', 0x85, 0xA0, 0x2007, 0x202F, 0x2028, 0x3000})
    void anyUnicodeSpaceSeparates(int space) {
        assertThat(outcome("_/retry_3_yes_".replace("_", Character.toString(space))))
                .isEqualTo("lotse.retry times=<3> force=<true>");
    }

    @ParameterizedTest
    @ValueSource(ints = {0xAD, 0x200B, 0x200E, 0xFEFF, 0xE0001})
    void invisibleCharactersHideNoCommand(int format) {
        assertThat(outcome("_@lotse _/st_op_".replace("_", Character.toString(format))))
                .isEqualTo("stop");
    }

    @Test
    void aTextWithCrlfReadsLikeOneWithLineFeeds() {
        assertThat(outcome("/summarize\r\none\r\n\r\n\ttwo\r\n")).isEqualTo("lotse.summarize body=<one\n\n\ttwo>");
    }

    @Test
    void hintsNameTheNearestNameAndNoTypedValue() {
        FieldError command = ((Parsed.Unclear<String>) LINES.parse("@texter /escalte secret")).fault();
        List<FieldError> option = ((Parsed.Faulty<String>) LINES.parse("/escalate 1 priorty:secret")).faults();

        assertThat(command.detail()).endsWith("Did you mean /texter:escalate?");
        assertThat(option.get(0).detail()).endsWith("Did you mean priority?");
        assertThat(command + " " + option + LINES.parse("/summarize secret")).doesNotContain("secret");
    }

    @ParameterizedTest
    @CsvSource({
        "/new, new, true",
        "/stpo, stop, true",
        "/new!, new, true",
        "/ask:me, ask, true",
        "/news, new, false",
        "new, new, false"
    })
    void aTextIsNearItsOwnNameAndWhatItMissesByASlip(String text, String name, boolean near) {
        assertThat(CommandLines.namesNear(text, MentionSyntax.HANDLE).test(name))
                .isEqualTo(near);
    }

    @Test
    void takesTheCallersMentionsAndUsers() {
        CommandLines<String> slack =
                LINES.withMentions(MentionSyntax.PLATFORM).withUsers(Map.of("@sam", "7", "7", "7")::get);

        var stop = (Parsed.Invocation<String>) slack.parse("<@U0BOT|Lotse> /stop");
        var assign = (Parsed.Invocation<String>) slack.parse("/assign @sam");

        assertThat(stop.owner()).isEqualTo("U0BOT");
        assertThat(assign.value("to")).isEqualTo("7");
        assertThat(assign.value("note")).isNull();
        assertThat(CommandLines.nameIn("<@U1> /lotse:X", MentionSyntax.PLATFORM))
                .isEqualTo("x");
        assertThat(CommandLines.nameIn("<@U1> /x", MentionSyntax.HANDLE)).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"a ", "«a ", "a:", "to ", "\"\"", " "})
    void readsALineOfAMillionRepeatedPieces(String piece) {
        // A quadratic pass would take hours here.
        String rest = "x " + piece.repeat(1_000_000 / piece.length()) + "x";

        assertThat(((Parsed.Invocation<String>) LINES.parse("/assign U1 " + rest)).value("note"))
                .isEqualTo(rest);
    }

    private static String outcome(String line) {
        Parsed<String> parsed = LINES.parse(line);
        if (parsed instanceof Parsed.Invocation<String> call) {
            return call.command() + Examples.show(call.options());
        }
        if (parsed instanceof Parsed.Faulty<String> faulty) {
            return faulty.faults().stream().map(CommandLinesTest::located).collect(joining(" "));
        }
        return parsed instanceof Parsed.Unclear<String> unclear ? "unclear " + located(unclear.fault()) : "message";
    }

    private static String located(FieldError fault) {
        return fault.code() + "@" + fault.position();
    }
}
