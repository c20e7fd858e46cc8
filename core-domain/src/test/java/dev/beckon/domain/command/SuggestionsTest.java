package dev.beckon.domain.command;

import static dev.beckon.domain.command.Examples.LINES;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.domain.command.Suggestions.Item;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /S^                         | 0  | /stop /summarize
            /es^                        | 0  | /escalate /texter:escalate
            /us^ ignored                | 0  | /texter:usage /runner:usage
            /texter:^                   | 0  | /texter:escalate /texter:draft /texter:usage
            @runner /^                  | 8  | /stop /new /usage
            /rerty^                     | 0  | /retry
            /xyz^                       | 0  | ''
            /xyz ^                      | 5  | ''
            hello^                      | 5  | ''
            /escalate ^                 | 10 | ticket: priority:
            /escalate 😀 ^              | 12 | p1 p3 priority:
            /escalate 1 h^              | 12 | p1
            /escalate 1 pr^             | 12 | priority:
            /escalate 1 priorty:^       | 12 | priority:
            /escalate priority:^        | 19 | p1 p3
            /escalate priority: "L^     | 20 | p3
            /escalate priority:low ^    | 23 | ticket:
            /retry 1 force:y^           | 15 | true
            /retry 1 no ^               | 12 | ''
            """)
    void suggestsWhatFitsAtTheCursor(String line, int start, String texts) {
        Suggestions<String> suggestions = at(line);

        assertThat(suggestions.items().stream().map(Item::text).collect(joining(" ")))
                .isEqualTo(texts);
        assertThat(suggestions.start()).isEqualTo(start);
        assertThat(suggestions.question()).isNull();
    }

    @Test
    void describesEachSuggestion() {
        assertThat(at("/escalate 1 ^").items())
                .containsExactly(new Item("p1", "High"), new Item("p3", "Low"), new Item("priority:", "How urgent"));
    }

    @Test
    void asksTheOwnerWhereAnOptionHasAutocomplete() {
        Suggestions<String> suggestions = at("/assign <@U1> note:“out of^");

        assertThat(suggestions.start()).isEqualTo(19);
        assertThat(suggestions.question().signature().command()).isEqualTo("lotse.assign");
        assertThat(suggestions.question().typed()).isEqualTo(new OptionValue("note", "out of"));
        assertThat(suggestions.question().others()).containsExactly(new OptionValue("to", "U1"));
    }

    private static Suggestions<String> at(String marked) {
        return LINES.suggest(marked.replace("^", ""), marked.codePointCount(0, marked.indexOf('^')));
    }
}
