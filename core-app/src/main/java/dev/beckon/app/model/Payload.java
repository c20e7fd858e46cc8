package dev.beckon.app.model;

import dev.beckon.domain.access.Channel;
import dev.beckon.domain.trigger.BillingMode;
import dev.beckon.domain.trigger.TriggerKind;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What an event says. These records are stored as JSON, so a member may be added but never renamed. */
public sealed interface Payload {

    /** How many characters of users' text it holds. */
    default int textLength() {
        return 0;
    }

    /** A message as it was after the change. */
    record OfMessage(Message message) implements Payload {
        @Override
        public int textLength() {
            return message.contentMd().length();
        }
    }

    /** A thread as it was after the change. */
    record OfThread(ChatThread thread) implements Payload {}

    /** A channel as it was after the change. */
    record OfChannel(Channel channel) implements Payload {}

    /** A run as it was after the change. */
    record OfRun(RunView run) implements Payload {}

    /** A consumer as it was after the change. */
    record OfConsumer(Consumer consumer) implements Payload {}

    /** That a channel's behaviour changed, and nothing of how. */
    record SettingsVersion(UUID channelId, long settingsVersion) implements Payload {}

    /** A queued run for its agent. */
    record Invocation(
            UUID runId,
            UUID threadId,
            UUID channelId,
            UUID spaceId,
            TriggerKind triggerKind,
            PrincipalRef triggeredBy,
            BillingMode billingMode,
            long settingsVersion,
            @Nullable UUID messageId)
            implements Payload {}

    /** A further message for an active run. */
    record FollowUp(UUID runId, UUID threadId, UUID messageId) implements Payload {}

    /** That the agent is to end a run. */
    record CancelRequested(UUID runId, UUID threadId, String reason) implements Payload {}

    /** The answer so far. */
    record Draft(UUID runId, UUID threadId, String contentMd) implements Payload {
        @Override
        public int textLength() {
            return contentMd.length();
        }

        @Override
        public String toString() {
            return "Draft[" + runId + "]";
        }
    }
}
