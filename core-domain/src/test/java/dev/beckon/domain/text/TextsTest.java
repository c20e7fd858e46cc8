package dev.beckon.domain.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.domain.text.FieldError.Code;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 0x0D, 0x1F, 0x7F, 0x9F, 0x61C, 0x200E, 0x200F, 0x202A, 0x202E, 0x2066, 0x2069, 0xD800})
    void displayTextRefusesControlsAndDirectionMarks(int character) {
        String text = "a" + Character.toString(character);

        assertThat(Texts.display("/name", text).orElseThrow())
                .extracting(FieldError::pointer, FieldError::code)
                .containsExactly("/name", Code.INVALID_CHARACTERS);
        assertThat(Texts.displayLines("/name", text)).isPresent();
    }

    @ParameterizedTest
    @ValueSource(ints = {0x20, 0xA0, 0x200D, 0x2029, 0x202F, 0x2065, 0x206A, 0x1F600})
    void displayTextAllowsTheirNeighbours(int character) {
        assertThat(Texts.display("/name", Character.toString(character))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(chars = {'\n', '\t'})
    void onlyLinesMayHoldLineFeedsAndTabs(char character) {
        assertThat(Texts.display("", "a" + character)).isPresent();
        assertThat(Texts.displayLines("", "a" + character)).isEmpty();
    }

    @Test
    void countsTheBytesOfUtf8AtEveryBoundary() {
        for (int character : new int[] {0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000}) {
            String text = Character.toString(character);
            assertThat(Texts.utf8Length(text)).isEqualTo(text.getBytes(UTF_8).length);
        }
    }

    @Property(seed = "1")
    void storableTextIsWhatSurvivesUtf8WithoutANul(@ForAll @Chars({'a', '\r', 0, 0xD83D, 0xDE00}) String text) {
        boolean survives = new String(text.getBytes(UTF_8), UTF_8).equals(text) && text.indexOf(0) < 0;

        assertThat(Texts.storable("", text).isEmpty()).isEqualTo(survives);
    }
}
