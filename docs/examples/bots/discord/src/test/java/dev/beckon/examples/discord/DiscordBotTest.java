package dev.beckon.examples.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.entities.channel.middleman.MessageChannel;
import net.dv8tion.jda.api.events.message.MessageReceivedEvent;
import net.dv8tion.jda.api.events.message.MessageUpdateEvent;
import net.dv8tion.jda.api.requests.GatewayIntent;
import net.dv8tion.jda.api.utils.cache.CacheFlag;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.JDAImpl;
import net.dv8tion.jda.internal.entities.EntityBuilder;
import net.dv8tion.jda.internal.entities.GuildImpl;
import net.dv8tion.jda.internal.utils.config.AuthorizationConfig;
import net.dv8tion.jda.internal.utils.config.MetaConfig;
import net.dv8tion.jda.internal.utils.config.flags.ConfigFlag;
import org.junit.jupiter.api.Test;

/** Turns payloads into events with JDA's own entity builder, on an instance that never logs in. */
class DiscordBotTest {
    private static final String ALEX = "'author':{'id':'1','username':'alex'}";
    private static final String SAM = "'author':{'id':'2','username':'sam'}";

    private final JDAImpl jda =
            new JDAImpl(
                    new AuthorizationConfig("none"),
                    null,
                    null,
                    new MetaConfig(2048, null, EnumSet.noneOf(CacheFlag.class), EnumSet.noneOf(ConfigFlag.class)),
                    null) {
                @Override
                public boolean isIntent(GatewayIntent intent) {
                    // JDA would ask its socket.
                    return true;
                }
            };
    private final EntityBuilder entities = jda.getEntityBuilder();
    private final GuildImpl guild = new GuildImpl(jda, 5);
    private final MessageChannel general = entities.createTextChannel(
            guild, json("'id':'10','type':0,'name':'general','position':0,'permission_overwrites':[]"), 5);
    private final List<String> answers = new ArrayList<>();
    private final DiscordBot bot = new DiscordBot(
            user -> user != 2,
            text -> "re " + text.replace("<@99> ", ""),
            (message, inNewThread, text) ->
                    answers.add((inNewThread ? "new thread" : message.getChannelId()) + ": " + text),
            Runnable::run);

    DiscordBotTest() {
        entities.createSelfUser(json("'id':'99','username':'lotse','bot':true"));
    }

    @Test
    void aMentionOpensAThreadWhereTheTalkGoesOnWithoutOne() {
        post(general, 100, "lunch?", ALEX);
        post(general, 101, "<@99> hi", ALEX);
        post(thread(101, 99), 102, "more", ALEX);

        assertThat(answers).containsExactly("new thread: re hi", "101: re more");
    }

    @Test
    void aThreadThatItOpenedBeforeARestartIsStillJoined() {
        post(thread(50, 99), 100, "still there?", ALEX);

        assertThat(answers).containsExactly("50: re still there?");
    }

    @Test
    void inAThreadOfPeopleItWaitsForAMention() {
        MessageChannel thread = thread(50, 1);

        post(thread, 100, "among us", ALEX);
        post(thread, 101, "<@99> help", ALEX);
        post(thread, 102, "thanks", ALEX);

        assertThat(answers).containsExactly("50: re help", "50: re thanks");
    }

    @Test
    void botsWebhooksItselfAndNoticesGetNoAnswer() {
        post(general, 100, "<@99> hi", "'author':{'id':'3','username':'other','bot':true}");
        post(general, 101, "<@99> hi", "'author':{'id':'4','username':'hook'},'webhook_id':'4'");
        post(general, 102, "<@99> hi", "'author':{'id':'99','username':'lotse','bot':true}");
        post(general, 103, "<@99> hi", ALEX + ",'type':18");

        assertThat(answers).isEmpty();
    }

    @Test
    void rolesBroadcastsAndQuotesAreNoMention() {
        post(general, 100, "<@&99> @everyone\n> <@99> hi", ALEX);

        assertThat(answers).isEmpty();
    }

    @Test
    void aDirectChatNeedsNoMentionAndVoiceIsRefusedWithTheReason() {
        MessageChannel direct =
                entities.createPrivateChannel(json("'id':'20','recipients':[{'id':'1','username':'alex'}]"));

        post(direct, 100, "hi", ALEX);
        post(direct, 101, "", ALEX + ",'flags':8192");

        assertThat(answers)
                .containsExactly(
                        "20: re hi", "20: The agent has no voice input, so it can answer only a typed message.");
    }

    @Test
    void inTheChatOfAVoiceChannelItAnswersInPlace() {
        post(
                entities.createVoiceChannel(
                        guild,
                        json(
                                "'id':'30','type':2,'name':'call','position':1,'permission_overwrites':[],'bitrate':8000,'user_limit':0"),
                        5),
                100,
                "<@99> hi",
                ALEX);

        assertThat(answers).containsExactly("30: re hi");
    }

    @Test
    void aRepeatedEventIsAnsweredOnce() {
        post(general, 100, "<@99> hi", ALEX);
        post(general, 100, "<@99> hi", ALEX);

        assertThat(answers).hasSize(1);
    }

    @Test
    void anEditThatAddsTheMentionIsAnsweredOnce() {
        post(general, 100, "hi", ALEX);
        for (String text : List.of("hi!", "<@99> hi", "<@99> hi again")) {
            bot.onEvent(new MessageUpdateEvent(jda, 0, message(general, 100, text, ALEX)));
        }
        bot.onEvent(new MessageUpdateEvent(jda, 0, message(general, 7, "<@99> from before the start", ALEX)));

        assertThat(answers).containsExactly("new thread: re hi");
    }

    @Test
    void someoneWithoutTheRightIsToldWhy() {
        post(general, 100, "<@99> hi", SAM);

        assertThat(answers).singleElement().asString().startsWith("10: ").contains("trigger right");
    }

    private void post(MessageChannel channel, long id, String content, String members) {
        bot.onEvent(new MessageReceivedEvent(jda, 0, message(channel, id, content, members)));
    }

    private Message message(MessageChannel channel, long id, String content, String members) {
        DataObject payload = json("'type':0,'mentions':[],'mention_roles':[]," + members)
                .put("id", id)
                .put("channel_id", channel.getId())
                .put("content", content);
        return entities.createMessageWithChannel(payload, channel, false);
    }

    private MessageChannel thread(long id, long owner) {
        DataObject payload = json(
                "'type':11,'name':'talk','parent_id':'10','member_count':1,'message_count':1,'thread_metadata':"
                        + "{'archived':false,'locked':false,'auto_archive_duration':60,'archive_timestamp':'2027-01-01T00:00:00Z'}");
        return entities.createThreadChannel(guild, payload.put("id", id).put("owner_id", owner), 5);
    }

    private static DataObject json(String members) {
        return DataObject.fromJson(("{" + members + "}").replace('\'', '"'));
    }
}
