package dev.beckon.domain.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MentionSyntaxTest {
    @ParameterizedTest
    @ValueSource(strings = {"<@U12>", "<@!U12>", "<@U12|Sam K.>", "<@U12|>"})
    void readsAPlatformsMention(String mention) {
        assertThat(MentionSyntax.PLATFORM.at("a " + mention + "> b", 2))
                .isEqualTo(new Mention("U12", 2 + mention.length()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"<@&12>", "<!here>", "<#C1>", "<@>", "<@U12", "<@U12|a", "<@U1|a<@U2>", "<@U 1>", " <@U1>"})
    void rolesBroadcastsAndBrokenFormsMentionNobody(String text) {
        assertThat(MentionSyntax.PLATFORM.at(text, 0)).isNull();
    }

    @Test
    void readsAHandleOnlyAtItsSign() {
        assertThat(MentionSyntax.HANDLE.at("a @Sam.", 2)).isEqualTo(new Mention("sam", 6));
        assertThat(MentionSyntax.HANDLE.at("a @Sam.", 3)).isNull();
    }
}
