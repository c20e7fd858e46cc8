package dev.beckon.server.adapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommonMarkTextTest {
    private final CommonMarkText text = new CommonMarkText();

    @TestFactory
    Stream<DynamicTest> findsTheHandlesOfEveryRecordedCase() throws IOException {
        JsonNode cases = new ObjectMapper()
                .readTree(getClass().getResourceAsStream("/cases/mentions.json"))
                .get("cases");
        assertThat(cases).isNotEmpty();
        return cases.valueStream()
                .map(one -> dynamicTest(
                        one.get("text").toString(),
                        () -> assertThat(text.mentionedHandles(one.get("text").asText()))
                                .isEqualTo(one.get("handles")
                                        .valueStream()
                                        .map(JsonNode::asText)
                                        .toList())));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "_@lotse_",
                "# @lotse",
                "- one\n  - @lotse",
                "[ask @lotse](https://example.com)",
                "first line\n@lotse",
                "`code`@lotse",
                "Q&A with @lotse",
                "a <b>@lotse</b>",
                "> quoted @texter\n\n@lotse"
            })
    void findsAMentionInAnyMarkupThatShowsIt(String markdown) {
        assertThat(text.mentionedHandles(markdown)).containsExactly("lotse");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "    @lotse",
                "[here](@lotse)",
                "[here](https://example.com \"@lotse\")",
                "[ref]: @lotse",
                "<https://example.com/?who=@lotse>",
                "![a picture](@lotse)",
                "<!-- @lotse -->",
                "- > @lotse",
                "\uFEFF> @lotse",
                "\uFEFF~~~\r\n@lotse\r\n~~~",
                "> quoted\n@lotse continues the quote",
                "&#64;lotse",
                "&#64;lotse @"
            })
    void findsNoneWhereTheAuthorDidNotAddressAnyone(String markdown) {
        assertThat(text.mentionedHandles(markdown)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"'> ',''", "'- ',''", "'1. ',''", "*,*", "'*a ',' a*'", "[,]", "![,]", "![,](x)", "[,](x)", "'**_',_**"
    })
    void readsTheDeepestNestingThatAMessageCanHold(String open, String close) {
        int depth = 65_000 / (open.length() + close.length());
        String nested = open.repeat(depth) + "x" + close.repeat(depth);

        assertThat(text.mentionedHandles(nested + "\n\n@lotse")).containsExactly("lotse");
    }
}
