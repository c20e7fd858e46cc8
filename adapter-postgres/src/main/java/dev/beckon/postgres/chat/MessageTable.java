package dev.beckon.postgres.chat;

import static dev.beckon.postgres.sql.Table.changing;
import static dev.beckon.postgres.sql.Table.fixed;
import static dev.beckon.postgres.sql.Table.key;

import dev.beckon.app.model.Dispatch;
import dev.beckon.app.model.Message;
import dev.beckon.app.model.PrincipalRef;
import dev.beckon.app.port.Directory;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.trigger.Origin;
import dev.beckon.domain.trigger.Outcome;
import dev.beckon.domain.trigger.Step;
import dev.beckon.domain.trigger.TriggerState;
import dev.beckon.postgres.sql.Pipeline;
import dev.beckon.postgres.sql.Row;
import dev.beckon.postgres.sql.Sql;
import dev.beckon.postgres.sql.Table;
import dev.beckon.postgres.sql.Table.ColumnType;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Messages as rows. */
public final class MessageTable {
    /** A query that lacks only its condition on {@code m}, for rows that are found by a key. */
    public static final String SELECT =
            "select m.*, p.kind as author_kind, p.handle, p.display_name from messages m join principals p on p.id = m.author_id where ";

    /** How they are written. An update leaves the text alone, which may be large. */
    public static final Table<Message> TABLE = new Table<>(
            "messages",
            List.of(
                    key("id", ColumnType.ID, Message::id),
                    fixed("seq", ColumnType.NUMBER, Message::seq),
                    fixed("thread_id", ColumnType.ID, Message::threadId),
                    fixed("channel_id", ColumnType.ID, Message::channelId),
                    fixed("author_id", ColumnType.ID, it -> it.author().id()),
                    fixed("origin", ColumnType.TEXT, Message::origin),
                    fixed("kind", ColumnType.TEXT, Message::kind),
                    fixed("content_md", ColumnType.TEXT, Message::contentMd),
                    fixed("mention_ids", ColumnType.IDS, Message::mentionIds),
                    fixed("client_msg_id", ColumnType.TEXT, Message::clientMsgId),
                    fixed("outcome", ColumnType.TEXT, it -> it.dispatch().outcome()),
                    fixed("step", ColumnType.TEXT, it -> it.dispatch().step()),
                    fixed("reason", ColumnType.TEXT, it -> it.dispatch().reason()),
                    fixed("explanation", ColumnType.TEXT, it -> it.dispatch().explanation()),
                    fixed(
                            "dispatch_agent_id",
                            ColumnType.ID,
                            it -> it.dispatch().agentId()),
                    fixed("dispatch_run_id", ColumnType.ID, it -> it.dispatch().runId()),
                    fixed(
                            "dispatch_thread_id",
                            ColumnType.ID,
                            it -> it.dispatch().threadId()),
                    fixed("created_at", ColumnType.TIME, Message::createdAt),
                    changing("run_id", ColumnType.ID, Message::runId),
                    changing("trigger_state", ColumnType.TEXT, Message::triggerState),
                    changing("trigger_state_reason", ColumnType.TEXT, Message::triggerStateReason),
                    changing("redacted", ColumnType.FLAG, it -> it.text() == null),
                    changing("version", ColumnType.NUMBER, Message::version)));

    private MessageTable() {}

    /** Adds the update of these messages, which removes the text of those that are redacted. */
    public static void update(Pipeline pipeline, Collection<Message> messages) {
        TABLE.update(pipeline, messages);
        List<UUID> redacted = messages.stream()
                .filter(it -> it.text() == null)
                .map(Message::id)
                .toList();
        if (!redacted.isEmpty()) {
            pipeline.add(
                    "update messages set content_md = '' where id = any(?)", List.of(Pipeline.Argument.ids(redacted)));
        }
    }

    /** Reads a row of {@link #SELECT}. */
    public static Message read(Row row) throws SQLException {
        return read(
                row,
                new PrincipalRef(
                        row.id("author_id"),
                        row.code("author_kind", Principal.Kind.class),
                        row.text("handle"),
                        row.text("display_name")));
    }

    /** The messages of a query on the table alone. Their authors come from the directory, which is quicker than a join. */
    public static List<Message> list(Sql sql, Directory directory, String query, @Nullable Object... arguments) {
        List<Message> nameless = sql.list(
                query, row -> read(row, new PrincipalRef(row.id("author_id"), Principal.Kind.USER, "", "")), arguments);
        Set<UUID> ids = nameless.stream().map(it -> it.author().id()).collect(Collectors.toSet());
        directory.prefetch(ids);
        Map<UUID, PrincipalRef> authors =
                ids.stream().collect(Collectors.toMap(id -> id, id -> PrincipalRef.of(directory.knownPrincipal(id))));
        return nameless.stream()
                .map(it -> it.by(Objects.requireNonNull(authors.get(it.author().id()))))
                .toList();
    }

    private static Message read(Row row, PrincipalRef author) throws SQLException {
        return new Message(
                row.id("id"),
                row.number("seq"),
                row.id("thread_id"),
                row.id("channel_id"),
                author,
                row.code("origin", Origin.class),
                row.code("kind", Message.Kind.class),
                row.text("content_md"),
                row.ids("mention_ids"),
                row.textOrNull("client_msg_id"),
                new Dispatch(
                        row.code("outcome", Outcome.class),
                        row.code("step", Step.class),
                        row.textOrNull("reason"),
                        row.text("explanation"),
                        row.idOrNull("dispatch_agent_id"),
                        row.idOrNull("dispatch_run_id"),
                        row.idOrNull("dispatch_thread_id")),
                row.time("created_at"),
                row.idOrNull("run_id"),
                row.codeOrNull("trigger_state", TriggerState.class),
                row.textOrNull("trigger_state_reason"),
                row.flag("redacted") ? true : null,
                row.number("version"));
    }
}
