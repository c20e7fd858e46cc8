package dev.beckon.domain.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlatformMentionsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<@U1>", "hi <@!U1>, there", "(<@U1|lotse>)", "*<@U1>*", "`code`<@U1>", "``a ` b`` <@U1>",
                        "```\n`\n``` <@U1>",
                "it`s <@U1>", "`<@U1>", "``` <@U1>", "> quoted\n<@U1>", "&gt; quoted\r\n<@U1>", "2 > 1 <@U1>",
                        "a &gt;&gt;&gt; <@U1>",
                ">_< <@U1>", "```\n>>> 1 + 1\n```\n<@U1>", "<@U1>\n>>> <@U2>", "<@<@U1>", "`a` <@U1> `b`"
            })
    void aUserMentionInPlainTextCounts(String text) {
        assertThat(PlatformMentions.idsIn(text)).containsExactly("U1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "@U1",
                "<@>",
                "<@U1",
                "&lt;@U1&gt;",
                "<@&123>",
                "<!subteam^S1|@support>",
                "<!here> <!channel> <!everyone>",
                "@everyone @here",
                "<#C1>",
                "`<@U1>`",
                "``a ` <@U1>``",
                "```\n<@U1>\n```",
                "see ```<@U1>``` here",
                "> <@U1>",
                "hi\n  > said <@U1>",
                "&gt; <@U1>",
                "&gt;<@U1>",
                ">>> a\n<@U1>",
                "hi\n&gt;&gt;&gt;a\n\n<@U1>",
                "> ```\n<@U1>\n```"
            })
    void rolesGroupsBroadcastsCodeAndQuotesDoNot(String text) {
        assertThat(PlatformMentions.idsIn(text)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "> it`s broken\n<@ID> try `ls`",
                "`a ``` b` <@ID> `c`",
                "`C:\\` <@ID>",
                "\\\\<@ID>",
                "> a\\\n<@ID>",
                "<@ID>\\",
                "<@ID> `"
            })
    void aStrayMarkHidesNoMentionOnEitherPlatform(String text) {
        assertThat(PlatformMentions.idsIn(text.replace("ID", "U1"))).containsExactly("U1");
        assertThat(PlatformMentions.idsIn(text.replace("ID", "42"))).containsExactly("42");
    }

    @ParameterizedTest
    @ValueSource(strings = {"> it`s broken\n`<@ID>`", "`a `` <@ID>`", "a ```\n<@ID>\n```"})
    void aStrayMarkBringsNoMentionOutOfCodeOnEitherPlatform(String text) {
        assertThat(PlatformMentions.idsIn(text.replace("ID", "U1"))).isEmpty();
        assertThat(PlatformMentions.idsIn(text.replace("ID", "42"))).isEmpty();
    }

    @Test
    void inlineCodeEndsWithItsLineOnSlackButNotOnDiscord() {
        assertThat(PlatformMentions.idsIn("it`s late\n<@U1> try `ls`")).containsExactly("U1");
        assertThat(PlatformMentions.idsIn("it`s late\n`<@U1>`")).isEmpty();
        assertThat(PlatformMentions.idsIn("it`s late\n&gt; `ls` said <@U1>")).isEmpty();
        assertThat(PlatformMentions.idsIn("`one\n<@42>`")).isEmpty();
    }

    @Test
    void aBackslashEscapesOnDiscordButNotOnSlack() {
        assertThat(PlatformMentions.idsIn("\\` <@42> \\`")).containsExactly("42");
        assertThat(PlatformMentions.idsIn("\\` and `<@42>`")).isEmpty();
        assertThat(PlatformMentions.idsIn("its id is \\<@42>")).isEmpty();
        assertThat(PlatformMentions.idsIn("\\<@U1> \\`<@U2>`")).containsExactly("U1");
    }

    @Test
    void eachIdComesOnceInOrder() {
        assertThat(PlatformMentions.idsIn("<@2><@U1><@1>")).containsExactly("2", "U1", "1");
        assertThat(PlatformMentions.idsIn("<@U2><@U1> <@!U2>")).containsExactly("U2", "U1");
    }
}
