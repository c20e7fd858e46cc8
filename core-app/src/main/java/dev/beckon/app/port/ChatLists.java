package dev.beckon.app.port;

import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Message;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.run.RunState;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lists of threads, messages and runs. A null bound or filter is none. */
public interface ChatLists {
    /** A channel's threads, newest first. */
    List<ChatThread> threads(UUID channelId, @Nullable UUID before, int limit);

    /** These threads, in any order. */
    List<ChatThread> threads(Set<UUID> ids);

    /** A thread's messages with a {@code seq} above one bound and below the other, until their texts reach a size. */
    List<Message> messages(UUID threadId, long afterSeq, long beforeSeq, boolean newestFirst, int limit, int maxBytes);

    /** A thread's last messages before a {@code seq}, and as many before its parent; oldest first, without anchors. */
    List<Message> history(UUID threadId, long beforeSeq, @Nullable Message parent, int limit);

    /** The runs of all channels, newest first. */
    List<Run> runs(@Nullable RunState state, @Nullable UUID before, int limit);

    /** Every started run, and the oldest of those that have been queued since before a time. */
    List<Run> runsToWatch(Instant queuedBefore);

    /** The agents that have an offer which is due. */
    Set<UUID> agentsWithOffersDue(Instant now);

    /**
     * Runs of an agent that have a due offer, and an offer at or before a {@code seq}.
     *
     * @param wanted the types of work that count; others stay due, and would fill the list for good
     */
    List<Run> runsWithOffersDue(UUID agentId, Predicate<EventType> wanted, long upToSeq, Instant now, int limit);

    /** How many messages were rejected since a time, by reason, the most frequent first. */
    List<Rejections> rejections(Instant since);

    /** What decides where a consumer of that name starts. */
    ConsumerStart consumerStart(UUID agentId, String name);

    /** The rejections for one reason, with the newest of them. */
    record Rejections(String reason, long count, UUID lastMessageId, UUID lastThreadId, Instant lastAt) {}

    /**
     * Where an agent stands in the event log.
     *
     * @param others how many consumers of other names it has
     * @param furthest their furthest cursor, or without any the head at the agent's creation
     * @param oldestOffer the {@code seq} of its oldest open offer
     */
    record ConsumerStart(
            int others, long furthest, @Nullable Long oldestOffer) {}
}
