package dev.beckon.postgres.head;

import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.Consumer;
import dev.beckon.app.model.Message;
import dev.beckon.app.port.Rows;
import dev.beckon.domain.run.Run;
import dev.beckon.postgres.chat.MessageTable;
import dev.beckon.postgres.chat.RunTable;
import dev.beckon.postgres.chat.ThreadTable;
import dev.beckon.postgres.delivery.ConsumerTable;
import dev.beckon.postgres.sql.Sql;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Finds single rows, one query each. */
public record SqlRows(Sql sql, RunTable runs) implements Rows {

    @Override
    public Optional<ChatThread> thread(UUID id) {
        return sql.first(ThreadTable.SELECT + "id = ?", ThreadTable::read, id);
    }

    @Override
    public Optional<ChatThread> threadFrom(UUID messageId) {
        return sql.first(ThreadTable.SELECT + "parent_message_id = ?", ThreadTable::read, messageId);
    }

    @Override
    public List<ChatThread> threadsFixedTo(UUID agentId, UUID channelId) {
        return sql.list(
                ThreadTable.SELECT + "channel_id = ? and operator_agent_id = ?", ThreadTable::read, channelId, agentId);
    }

    @Override
    public Optional<Message> message(UUID id) {
        return sql.first(MessageTable.SELECT + "m.id = ?", MessageTable::read, id);
    }

    @Override
    public Optional<Message> message(UUID authorId, String clientMsgId) {
        return sql.first(
                MessageTable.SELECT + "author_id = ? and client_msg_id = ?", MessageTable::read, authorId, clientMsgId);
    }

    @Override
    public Optional<Run> run(UUID id) {
        return sql.first(RunTable.SELECT + "id = ?", runs::read, id);
    }

    @Override
    public Optional<Run> activeRun(UUID threadId) {
        return sql.first(RunTable.SELECT + "thread_id = ? and " + RunTable.ACTIVE, runs::read, threadId);
    }

    @Override
    public Optional<Consumer> consumer(UUID agentId, String name) {
        return sql.first(ConsumerTable.SELECT + "agent_id = ? and name = ?", ConsumerTable::read, agentId, name);
    }
}
