package dev.beckon.examples.discord;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.beckon.domain.trigger.Bot;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.Triggers;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.LongPredicate;
import java.util.function.UnaryOperator;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.events.message.MessageReceivedEvent;
import net.dv8tion.jda.api.events.message.MessageUpdateEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;

/** Asks Beckon about each message, and acts on it once at most. */
final class DiscordBot extends ListenerAdapter {
    private static final int REMEMBERED = 100_000;

    /** Answers a message, where it stands or in a thread that grows from it. */
    interface Chat {
        void answer(Message message, boolean inNewThread, String text);
    }

    private final LongPredicate mayTrigger;
    private final UnaryOperator<String> agent;
    private final Chat chat;
    private final Executor worker;

    /** For each message seen, whether the bot has acted on it. */
    private final Map<Long, Boolean> acted = memory();

    private final Map<Long, Boolean> joinedThreads = memory();

    /** A slow agent must not block the gateway, so the work goes to a worker, which has one thread. */
    DiscordBot(LongPredicate mayTrigger, UnaryOperator<String> agent, Chat chat, Executor worker) {
        this.mayTrigger = mayTrigger;
        this.agent = agent;
        this.chat = chat;
        this.worker = worker;
    }

    /** Discord may send an event more than once. */
    @Override
    public void onMessageReceived(MessageReceivedEvent event) {
        worker.execute(() -> {
            if (acted.putIfAbsent(event.getMessageIdLong(), false) == null) {
                decide(event.getMessage());
            }
        });
    }

    /** Only a message known to be unanswered can be woken: a link preview or a pin is also sent as an update. */
    @Override
    public void onMessageUpdate(MessageUpdateEvent event) {
        Message message = event.getMessage();
        worker.execute(() -> {
            if (!acted.getOrDefault(message.getIdLong(), true)
                    && !self(message).mentionedIn(message.getContentRaw()).isEmpty()) {
                decide(message);
            }
        });
    }

    private void decide(Message message) {
        boolean joined = joinedThreads.containsKey(message.getChannelIdLong());
        Decision<Long> decision = Triggers.decide(DiscordFacts.of(message, self(message), joined, mayTrigger));
        acted.put(message.getIdLong(), !(decision instanceof Decision.None));
        if (decision instanceof Decision.Invoke<Long> invoke) {
            boolean inNewThread = invoke.newThread() != null;
            // A thread that grows from a message takes that message's id.
            joinedThreads.put(inNewThread ? message.getIdLong() : message.getChannelIdLong(), true);
            chat.answer(message, inNewThread, agent.apply(message.getContentRaw()));
        } else if (decision instanceof Decision.Reject) {
            chat.answer(message, false, decision.explanation());
        }
    }

    private static Bot<Long> self(Message message) {
        return Bot.of(message.getJDA().getSelfUser().getIdLong());
    }

    private static Map<Long, Boolean> memory() {
        return Caffeine.newBuilder()
                .maximumSize(REMEMBERED)
                .<Long, Boolean>build()
                .asMap();
    }
}
