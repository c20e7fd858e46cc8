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

    @Test
    void eachIdComesOnceInOrder() {
        assertThat(PlatformMentions.idsIn("<@U2><@U1> <@!U2>")).containsExactly("U2", "U1");
    }
}
