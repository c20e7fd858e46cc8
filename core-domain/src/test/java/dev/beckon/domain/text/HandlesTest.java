package dev.beckon.domain.text;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandlesTest {
    @ParameterizedTest
    @ValueSource(strings = {"a", "7", "sam", "lotse-dev", "a.b_c", "a2345678901234567890123456789012"})
    void acceptsAHandle(String handle) {
        assertThat(Handles.isValid(handle)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Sam", "@sam", "-a", "a.", "a b", "zoë", "a23456789012345678901234567890123"})
    void refusesWhatIsNoHandle(String handle) {
        assertThat(Handles.isValid(handle)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            thanks @lotse.                     | lotse
            (@lotse) hello                     | lotse
            @LOTSE, look at @Sam's message     | lotse sam
            @lotse @lotse twice                | lotse
            @lotse-dev_. hello                 | lotse-dev
            你好@lotse                          | lotse
            @sam@lotse                         | sam
            write to sam@example.com           | ''
            see https://example.com/@lotse     | ''
            _@a .@b -@c @@d 9@e Z@f            | ''
            @ lotse @                          | ''
            @-lotse                            | ''
            @a23456789012345678901234567890123 | ''
            """)
    void findsTheMentionedHandlesInOrder(String text, String handles) {
        assertThat(String.join(" ", Handles.mentionedIn(text))).isEqualTo(handles);
    }

    @Test
    void everyAsciiLetterAndDigitCanBeAHandle() {
        for (char c = 0; c < 128; c++) {
            assertThat(Handles.end(String.valueOf(c), 0)).isEqualTo(Character.isLetterOrDigit(c) ? 1 : 0);
        }
    }

    @Test
    void aLetterThatOnlyLowersToAsciiIsNoPartOfAHandle() {
        assertThat(Handles.mentionedIn("@" + (char) 0x212A + "im")).isEmpty();
    }

    @Property(seed = "1")
    void everyMentionIsAValidHandle(@ForAll @Chars({'@', 'a', 'Z', '0', '.', '-', ' ', '/'}) String text) {
        assertThat(Handles.mentionedIn(text)).doesNotHaveDuplicates().allMatch(Handles::isValid);
    }
}
