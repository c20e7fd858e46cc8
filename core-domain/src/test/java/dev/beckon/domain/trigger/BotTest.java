package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.World.said;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BotTest {
    private static final Bot<String> BOT = Bot.of("U0BOT");

    @Test
    void inAChannelItAnswersAMentionInANewThread() {
        assertThat(reply(BOT.inChannel("C1", "m1"), "<@U0BOT> hi")).isEqualTo("invoke U0BOT in a new thread");
        assertThat(reply(BOT.inChannel("C1", "m1"), "<@U0BOT2> hi")).isEqualTo("none at MENTIONS");
    }

    @Test
    void inAJoinedThreadItNeedsNoMentionUnlessTheSwitchSaysSo() {
        var strict = BOT.withSwitches(Switches.DEFAULTS.withThreadRequireMention(true));

        assertThat(reply(BOT.inJoinedThread("C1", "t1", "m1"), "and then?")).isEqualTo("invoke U0BOT");
        assertThat(reply(strict.inJoinedThread("C1", "t1", "m1"), "and then?")).isEqualTo("none at MENTIONS");
    }

    @Test
    void inAnUnjoinedThreadItAnswersOnlyAMentionEvenWithFreeResponse() {
        var eager = BOT.withSwitches(Switches.DEFAULTS.withFreeResponse(true));

        assertThat(reply(eager.inUnjoinedThread("C1", "t1", "m1"), "lunch?")).isEqualTo("none at MENTIONS");
        assertThat(reply(eager.inUnjoinedThread("C1", "t1", "m1"), "<@U0BOT> lunch?"))
                .isEqualTo("invoke guest U0BOT");
    }

    @Test
    void inADirectChatItAnswersEverythingInPlace() {
        assertThat(reply(BOT.inDirectChat("D1", "m1"), "hi")).isEqualTo("invoke U0BOT");
    }

    @Test
    void noPresetGrantsTheRight() {
        assertThat(said(BOT.inDirectChat("D1", "m1").origin(Origin.HUMAN))).isEqualTo("none at TRIGGER_RIGHT");
    }

    @Test
    void aNumericIdIsFoundInItsDecimalForm() {
        var bot = Bot.of(1100000000000000001L);

        assertThat(bot.mentionedIn("<@!1100000000000000001> hi")).containsExactly(bot.agent());
    }

    private static String reply(MessageBuilder<String> place, String text) {
        return said(place.origin(Origin.HUMAN).authorHasTrigger(true).mentioned(BOT.mentionedIn(text)));
    }
}
