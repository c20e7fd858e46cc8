package dev.beckon.examples.slack;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.slack.api.bolt.App;
import com.slack.api.bolt.response.Response;
import com.slack.api.model.event.MessageChangedEvent;
import com.slack.api.model.event.MessageEvent;
import com.slack.api.model.event.MessageFileShareEvent;
import com.slack.api.model.event.MessageThreadBroadcastEvent;
import dev.beckon.domain.trigger.Bot;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.Triggers;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Asks Beckon about each message, and acts on it once at most. */
final class SlackBot {
    private static final int REMEMBERED = 100_000;

    /** Sends a message, into a thread if one is given. */
    interface Chat {
        void post(String channel, @Nullable String threadTs, String text);
    }

    private final Bot<String> bot;
    private final Predicate<String> mayTrigger;
    private final UnaryOperator<String> agent;
    private final Chat chat;

    /** For each message seen, whether the bot has acted on it. */
    private final Map<String, Boolean> acted = memory();

    private final Map<String, Boolean> joinedThreads = memory();

    SlackBot(Bot<String> bot, Predicate<String> mayTrigger, UnaryOperator<String> agent, Chat chat) {
        this.bot = bot;
        this.mayTrigger = mayTrigger;
        this.agent = agent;
        this.chat = chat;
    }

    /** Slack repeats an event that is not acknowledged at once, so the work goes to a worker, which has one thread. */
    void listenOn(App app, Executor worker) {
        // Other subtypes, such as bot_message and channel_join, are acknowledged and not read.
        app.config().setSubtypedMessageEventsAutoAckEnabled(true);
        app.event(MessageEvent.class, (p, ctx) -> later(worker, () -> posted(SlackMessage.of(p.getEvent()))));
        app.event(MessageFileShareEvent.class, (p, ctx) -> later(worker, () -> posted(SlackMessage.of(p.getEvent()))));
        app.event(
                MessageThreadBroadcastEvent.class,
                (p, ctx) -> later(worker, () -> posted(SlackMessage.of(p.getEvent()))));
        app.event(MessageChangedEvent.class, (p, ctx) -> later(worker, () -> edited(SlackMessage.of(p.getEvent()))));
    }

    private void posted(SlackMessage message) {
        if (acted.putIfAbsent(key(message, message.ts()), false) == null) {
            decide(message);
        }
    }

    /** Only a message known to be unanswered can be woken: a link preview or a new reply is also sent as an edit. */
    private void edited(SlackMessage message) {
        if (!acted.getOrDefault(key(message, message.ts()), true)
                && !bot.mentionedIn(message.text()).isEmpty()) {
            decide(message);
        }
    }

    private void decide(SlackMessage message) {
        boolean joined = joinedThreads.containsKey(key(message, message.thread()));
        Decision<String> decision = Triggers.decide(message.facts(bot, joined, mayTrigger));
        acted.put(key(message, message.ts()), !(decision instanceof Decision.None));
        if (decision instanceof Decision.Invoke<String> invoke) {
            String thread = invoke.newThread() == null ? message.thread() : message.ts();
            joinedThreads.put(key(message, thread), true);
            chat.post(message.channel(), thread, escaped(agent.apply(message.text())));
        } else if (decision instanceof Decision.Reject) {
            chat.post(
                    message.channel(),
                    message.threadTs() == null ? message.ts() : message.threadTs(),
                    decision.explanation());
        }
    }

    /** An agent repeats what people wrote, and must not notify a whole channel with it. */
    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** A ts is unique only within its channel. */
    private static String key(SlackMessage message, @Nullable String ts) {
        return message.channel() + "/" + ts;
    }

    private static Response later(Executor worker, Runnable work) {
        worker.execute(work);
        return Response.ok();
    }

    private static Map<String, Boolean> memory() {
        return Caffeine.newBuilder()
                .maximumSize(REMEMBERED)
                .<String, Boolean>build()
                .asMap();
    }
}
