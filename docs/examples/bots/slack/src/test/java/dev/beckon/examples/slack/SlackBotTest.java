package dev.beckon.examples.slack;

import static org.assertj.core.api.Assertions.assertThat;

import com.slack.api.bolt.App;
import com.slack.api.bolt.AppConfig;
import com.slack.api.bolt.request.RequestHeaders;
import com.slack.api.bolt.request.builtin.EventRequest;
import dev.beckon.domain.trigger.Bot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Sends payloads through Bolt's own parser and router. Without a token or middleware, Bolt calls nobody. */
class SlackBotTest {
    private final App app = new App(AppConfig.builder().singleTeamBotToken(null).build(), List.of());
    private final List<String> posts = new ArrayList<>();

    @BeforeEach
    void listen() {
        new SlackBot(
                        Bot.of("UBOT"),
                        user -> !user.equals("USAM"),
                        text -> "re " + text.replace("<@UBOT> ", ""),
                        (channel, thread, text) -> posts.add(channel + " " + thread + " " + text))
                .listenOn(app, Runnable::run);
    }

    @Test
    void aMentionOpensAThreadWhereTheTalkGoesOnWithoutOne() throws Exception {
        inChannel("'user':'UALEX','ts':'1.0','text':'lunch?'");
        inChannel("'user':'UALEX','ts':'2.0','text':'<@UBOT> hi'");
        inChannel("'user':'UROBIN','ts':'3.0','thread_ts':'2.0','text':'more'");

        assertThat(posts).containsExactly("C1 2.0 re hi", "C1 2.0 re more");
    }

    @Test
    void inAThreadOfPeopleItWaitsForAMention() throws Exception {
        inChannel("'user':'UALEX','ts':'2.0','thread_ts':'1.0','text':'among us'");
        inChannel("'user':'UALEX','ts':'3.0','thread_ts':'1.0','text':'<@UBOT> help'");
        inChannel("'user':'UALEX','ts':'4.0','thread_ts':'1.0','text':'thanks'");

        assertThat(posts).containsExactly("C1 1.0 re help", "C1 1.0 re thanks");
    }

    @Test
    void botsItselfAndSlackGetNoAnswer() throws Exception {
        inChannel("'user':'UOTHER','bot_id':'B2','ts':'1.0','text':'<@UBOT> hi'");
        inChannel("'subtype':'bot_message','bot_id':'B3','ts':'2.0','text':'<@UBOT> hi'");
        inChannel("'user':'UBOT','ts':'3.0','text':'<@UBOT> hi'");
        inChannel("'user':'USLACKBOT','ts':'4.0','text':'<@UBOT> hi'");
        inChannel("'subtype':'channel_join','user':'UALEX','ts':'5.0','text':'<@UBOT> has joined'");
        inChannel("'subtype':'file_share','display_as_bot':true,'user':'UOTHER','ts':'6.0','text':'<@UBOT> hi'");

        assertThat(posts).isEmpty();
    }

    @Test
    void aDirectChatNeedsNoMentionAndAGroupChatDoes() throws Exception {
        send("'channel':'D1','channel_type':'im','user':'UALEX','ts':'1.0','text':'hi'");
        send("'channel':'D1','channel_type':'im','user':'UALEX','ts':'2.0','thread_ts':'1.0','text':'more'");
        send("'channel':'G1','channel_type':'mpim','user':'UALEX','ts':'3.0','text':'hi all'");

        assertThat(posts).containsExactly("D1 null re hi", "D1 1.0 re more");
    }

    @Test
    void aRetriedEventIsAnsweredOnceButTheSameTsElsewhereIsAnotherMessage() throws Exception {
        inChannel("'user':'UALEX','ts':'1.0','text':'<@UBOT> hi'");
        inChannel("'user':'UALEX','ts':'1.0','text':'<@UBOT> hi'");
        send("'channel':'C2','channel_type':'group','user':'UALEX','ts':'1.0','text':'<@UBOT> hi'");

        assertThat(posts).containsExactly("C1 1.0 re hi", "C2 1.0 re hi");
    }

    @Test
    void anEditThatAddsTheMentionIsAnsweredOnce() throws Exception {
        inChannel("'user':'UALEX','ts':'1.0','text':'hi'");
        edit("'ts':'1.0','text':'hi!'");
        edit("'ts':'1.0','thread_ts':'1.0','text':'<@UBOT> hi'");
        edit("'ts':'1.0','thread_ts':'1.0','text':'<@UBOT> hi again'");
        edit("'ts':'0.5','text':'<@UBOT> from before the start'");

        assertThat(posts).containsExactly("C1 1.0 re hi");
    }

    @Test
    void aFileOrABroadcastReplyCanMentionItToo() throws Exception {
        inChannel("'subtype':'file_share','user':'UALEX','ts':'1.0','text':'<@UBOT> read this'");
        inChannel("'subtype':'file_share','user':'UALEX','ts':'2.0'");
        inChannel("'subtype':'thread_broadcast','user':'UALEX','ts':'3.0','thread_ts':'1.0','text':'and?'");

        assertThat(posts).containsExactly("C1 1.0 re read this", "C1 1.0 re and?");
    }

    @Test
    void someoneWithoutTheRightIsToldWhy() throws Exception {
        inChannel("'user':'USAM','ts':'1.0','text':'<@UBOT> hi'");

        assertThat(posts).singleElement().asString().startsWith("C1 1.0 ").contains("trigger right");
    }

    @Test
    void anAnswerNotifiesNobody() throws Exception {
        inChannel("'user':'UALEX','ts':'1.0','text':'<@UBOT> <!channel>'");

        assertThat(posts).containsExactly("C1 1.0 re &lt;!channel&gt;");
    }

    private void edit(String members) throws Exception {
        inChannel("'subtype':'message_changed','ts':'9.0','message':{'type':'message','user':'UALEX'," + members + "}");
    }

    private void inChannel(String members) throws Exception {
        send(members + ",'channel':'C1','channel_type':'channel'");
    }

    private void send(String members) throws Exception {
        String payload = "{'type':'event_callback','team_id':'T1','event':{'type':'message'," + members + "}}";

        var response = app.run(new EventRequest(payload.replace('\'', '"'), new RequestHeaders(Map.of())));

        assertThat(response.getStatusCode()).isEqualTo(200);
    }
}
