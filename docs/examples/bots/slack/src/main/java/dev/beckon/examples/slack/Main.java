package dev.beckon.examples.slack;

import com.slack.api.bolt.App;
import com.slack.api.bolt.AppConfig;
import com.slack.api.bolt.socket_mode.SocketModeApp;
import com.slack.api.methods.MethodsClient;
import com.slack.api.methods.SlackApiException;
import com.slack.api.socket_mode.SocketModeClient;
import dev.beckon.domain.trigger.Bot;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Runs the bot over Socket Mode, with an agent that counts characters. Put yours in its place. */
public final class Main {
    private Main() {}

    /** Reads SLACK_BOT_TOKEN, SLACK_APP_TOKEN and BOT_USERS, the ids of those who may start the bot. */
    public static void main(String[] args) throws Exception {
        String botToken = setting("SLACK_BOT_TOKEN");
        String appToken = setting("SLACK_APP_TOKEN");
        List<String> users = List.of(setting("BOT_USERS").split("[,\\s]+"));

        App app = new App(AppConfig.builder().singleTeamBotToken(botToken).build());
        MethodsClient slack = app.slack().methods(botToken);
        var self = slack.authTest(request -> request);
        if (!self.isOk()) {
            stop("Slack refused SLACK_BOT_TOKEN: " + self.getError());
        }
        new SlackBot(
                        Bot.of(self.getUserId()),
                        users::contains,
                        text -> "You wrote " + text.length() + " characters.",
                        (channel, thread, text) -> post(slack, channel, thread, text))
                .listenOn(app, Executors.newSingleThreadExecutor());
        new SocketModeApp(appToken, SocketModeClient.Backend.JavaWebSocket, app).start();
    }

    private static void post(MethodsClient slack, String channel, @Nullable String thread, String text) {
        try {
            var sent = slack.chatPostMessage(
                    request -> request.channel(channel).threadTs(thread).text(text));
            if (!sent.isOk()) {
                throw new IllegalStateException("Slack refused the answer: " + sent.getError());
            }
        } catch (IOException | SlackApiException e) {
            throw new IllegalStateException("The answer did not reach Slack", e);
        }
    }

    private static String setting(String name) {
        String value = System.getenv().getOrDefault(name, "").strip();
        if (value.isEmpty()) {
            stop("Set " + name + ".");
        }
        return value;
    }

    private static void stop(String cause) {
        System.err.println(cause);
        System.exit(1);
    }
}
