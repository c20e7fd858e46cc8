package dev.beckon.app.model;

import dev.beckon.domain.access.Channel;
import dev.beckon.domain.command.Choice;
import dev.beckon.domain.command.Command;
import dev.beckon.domain.command.OptionValue;
import dev.beckon.domain.trigger.BillingMode;
import dev.beckon.domain.trigger.TriggerKind;
import dev.beckon.domain.trigger.TriggerState;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What an event says. These records are stored as JSON, so a member may be added but never renamed. */
public sealed interface Payload {

    /** About how many characters of users' text it holds. */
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

    /** What the log stores in place of {@link OfMessage}: all that can change in a message. No reader gets it. */
    record MessageState(
            @Nullable UUID runId,
            @Nullable TriggerState triggerState,
            @Nullable String reason,
            long version) implements Payload {
        /** That of a message as it is now. */
        public static MessageState of(Message message) {
            return new MessageState(
                    message.runId(), message.triggerState(), message.triggerStateReason(), message.version());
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

    /** A queued run for its agent. It has a message, or else all four members of a command. */
    record Invocation(
            UUID runId,
            UUID threadId,
            UUID channelId,
            UUID spaceId,
            TriggerKind triggerKind,
            PrincipalRef triggeredBy,
            BillingMode billingMode,
            long settingsVersion,
            @Nullable UUID messageId,
            @Nullable UUID commandInvocationId,
            @Nullable UUID commandId,
            @Nullable String commandName,
            @Nullable List<OptionValue> options)
            implements Payload {
        /** The same run, as that of a command. */
        public Invocation of(UUID invocationId, Command<UUID> command, List<OptionValue> values) {
            return new Invocation(
                    runId,
                    threadId,
                    channelId,
                    spaceId,
                    triggerKind,
                    triggeredBy,
                    billingMode,
                    settingsVersion,
                    null,
                    invocationId,
                    command.id(),
                    command.name(),
                    values);
        }

        @Override
        public int textLength() {
            return options == null ? 0 : lengthOf(options);
        }
    }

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

    /** A command as it was after the change, or as it was last. */
    record CommandChanged(Command<UUID> command, Change change) implements Payload {
        @Override
        public int textLength() {
            return CommandEntry.sizeOfOptions(command);
        }

        /** What happened to it. */
        public enum Change {
            REGISTERED,
            UPDATED,
            REMOVED
        }
    }

    /**
     * A control command for its owner.
     *
     * @param runId the owner's run that was active in the thread
     */
    record CommandInvoked(
            UUID invocationId,
            UUID commandId,
            String commandName,
            boolean control,
            UUID channelId,
            UUID threadId,
            @Nullable UUID runId,
            PrincipalRef invokedBy,
            List<OptionValue> options)
            implements Payload {
        @Override
        public int textLength() {
            return lengthOf(options);
        }
    }

    /** A person's wait for values of an option. */
    record Question(
            UUID requestId, UUID commandId, UUID channelId, String option, String value, List<OptionValue> options)
            implements Payload {
        @Override
        public String toString() {
            return "Question[" + requestId + "]";
        }
    }

    /** The values for a {@link Question}, on their way to the node where the person waits. */
    record Answer(UUID requestId, List<Choice> choices) implements Payload {
        @Override
        public String toString() {
            return "Answer[" + requestId + "]";
        }
    }

    private static int lengthOf(List<OptionValue> values) {
        return values.stream().mapToInt(given -> given.value().length()).sum();
    }
}
