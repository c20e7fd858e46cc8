package dev.beckon.examples.discord;

import java.util.List;
import java.util.concurrent.Executors;
import net.dv8tion.jda.api.JDABuilder;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.entities.channel.middleman.MessageChannel;
import net.dv8tion.jda.api.requests.GatewayIntent;
import net.dv8tion.jda.api.utils.SplitUtil;
import net.dv8tion.jda.api.utils.SplitUtil.Strategy;

/** Runs the bot, with an agent that counts characters. Put yours in its place. */
public final class Main {
    private Main() {}

    /** Reads DISCORD_TOKEN and BOT_USERS, the ids of those who may start the bot. */
    public static void main(String[] args) {
        String token = setting("DISCORD_TOKEN");
        List<String> users = List.of(setting("BOT_USERS").split("[,\\s]+"));

        var bot = new DiscordBot(
                user -> users.contains(Long.toString(user)),
                text -> "You wrote " + text.length() + " characters.",
                Main::answer,
                Executors.newSingleThreadExecutor());
        JDABuilder.createLight(
                        token,
                        GatewayIntent.GUILD_MESSAGES,
                        GatewayIntent.DIRECT_MESSAGES,
                        GatewayIntent.MESSAGE_CONTENT)
                .addEventListeners(bot)
                .build();
    }

    private static void answer(Message message, boolean inNewThread, String text) {
        MessageChannel target = inNewThread ? threadOf(message) : message.getChannel();
        for (String part : SplitUtil.split(text, Message.MAX_CONTENT_LENGTH, Strategy.NEWLINE, Strategy.ANYWHERE)) {
            // An agent repeats what people wrote, and must not notify anyone with it.
            target.sendMessage(part).setAllowedMentions(List.of()).complete();
        }
    }

    /** A message that got its mention by an edit may have a thread already, and can have only one. */
    private static MessageChannel threadOf(Message message) {
        MessageChannel started = message.getGuild().getThreadChannelById(message.getIdLong());
        return started != null ? started : message.createThreadChannel("Answer").complete();
    }

    private static String setting(String name) {
        String value = System.getenv().getOrDefault(name, "").strip();
        if (value.isEmpty()) {
            System.err.println("Set " + name + ".");
            System.exit(1);
        }
        return value;
    }
}
