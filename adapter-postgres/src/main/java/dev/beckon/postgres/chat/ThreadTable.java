package dev.beckon.postgres.chat;

import static dev.beckon.postgres.sql.Table.changing;
import static dev.beckon.postgres.sql.Table.fixed;
import static dev.beckon.postgres.sql.Table.key;

import dev.beckon.app.model.ChatThread;
import dev.beckon.domain.trigger.ThreadKind;
import dev.beckon.postgres.sql.Row;
import dev.beckon.postgres.sql.Table;
import dev.beckon.postgres.sql.Table.ColumnType;
import java.sql.SQLException;
import java.util.List;

/** Threads as rows. */
public final class ThreadTable {
    /** A query that lacks only its condition. */
    public static final String SELECT = "select * from threads where ";

    /** How they are written. */
    public static final Table<ChatThread> TABLE = new Table<>(
            "threads",
            List.of(
                    key("id", ColumnType.ID, ChatThread::id),
                    fixed("channel_id", ColumnType.ID, ChatThread::channelId),
                    fixed("kind", ColumnType.TEXT, ChatThread::kind),
                    changing("title", ColumnType.TEXT, ChatThread::title),
                    changing("title_source", ColumnType.TEXT, ChatThread::titleSource),
                    fixed("parent_message_id", ColumnType.ID, ChatThread::parentMessageId),
                    changing("operator_agent_id", ColumnType.ID, ChatThread::operatorAgentId),
                    changing("closed", ColumnType.FLAG, ChatThread::closed),
                    fixed("created_at", ColumnType.TIME, ChatThread::createdAt),
                    changing("version", ColumnType.NUMBER, ChatThread::version)));

    private ThreadTable() {}

    /** Reads a row of {@link #SELECT}. */
    public static ChatThread read(Row row) throws SQLException {
        return new ChatThread(
                row.id("id"),
                row.id("channel_id"),
                row.code("kind", ThreadKind.class),
                row.text("title"),
                row.code("title_source", ChatThread.TitleSource.class),
                row.idOrNull("parent_message_id"),
                row.idOrNull("operator_agent_id"),
                row.flag("closed"),
                row.time("created_at"),
                row.number("version"));
    }
}
