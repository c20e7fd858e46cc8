package dev.beckon.server.client;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartsTest {
    @ParameterizedTest
    @CsvSource({
        "fits exactly, fits exactly",
        "one two||3|4 more, one two||",
        "one two|3 4 more, one two|",
        "one two three, 'one two '",
        "a|bcdefghijklmno, a|bcdefghijk",
        "aääääääää, aäääää",
        "a😀😀😀, a😀😀"
    })
    void aPartEndsAtTheBestGapThatFitsAndNeverInsideACharacter(String text, String first) {
        assertThat(Parts.first(text.replace('|', '\n'), 12)).isEqualTo(first.replace('|', '\n'));
    }
}
