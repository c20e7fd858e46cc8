package dev.beckon.app.port;

import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.Consumer;
import dev.beckon.app.model.Message;
import dev.beckon.domain.run.Run;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Finds rows of the tables that change with every message. A unit may change only those that it found here. */
public interface Rows {
    /** A thread. */
    Optional<ChatThread> thread(UUID id);

    /** The thread that grew from a message. */
    Optional<ChatThread> threadFrom(UUID messageId);

    /** The committed threads of a channel that are fixed to an agent. */
    List<ChatThread> threadsFixedTo(UUID agentId, UUID channelId);

    /** A message. */
    Optional<Message> message(UUID id);

    /** The message that its author sent under that {@code client_msg_id}. */
    Optional<Message> message(UUID authorId, String clientMsgId);

    /** A run. */
    Optional<Run> run(UUID id);

    /** The run that holds a thread. */
    Optional<Run> activeRun(UUID threadId);

    /** A consumer. */
    Optional<Consumer> consumer(UUID agentId, String name);
}
