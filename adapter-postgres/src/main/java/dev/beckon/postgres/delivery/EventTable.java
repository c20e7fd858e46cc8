package dev.beckon.postgres.delivery;

import static dev.beckon.postgres.sql.Table.fixed;

import dev.beckon.app.model.Event;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Message;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.Directory;
import dev.beckon.domain.access.Principal;
import dev.beckon.postgres.chat.MessageTable;
import dev.beckon.postgres.sql.Documents;
import dev.beckon.postgres.sql.Pipeline;
import dev.beckon.postgres.sql.Row;
import dev.beckon.postgres.sql.Sql;
import dev.beckon.postgres.sql.Table;
import dev.beckon.postgres.sql.Table.ColumnType;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Events and signals as rows. An event of a message stores only what can change in it, and takes the rest, the text
 * too, from the message's own row.
 */
public final class EventTable {
    private static final Logger LOG = LoggerFactory.getLogger(EventTable.class);
    static final String SELECT = """
            select e.*, octet_length(payload) + coalesce(
                (select octet_length(content_md) from messages m
                 where e.resource_kind = 'message' and m.id = e.resource_id), 0) as bytes
            from events e where\s""";

    private final Documents documents;
    private final UUID nodeId;
    private final Table<Event> events;
    private final Table<Signal> signals;

    /** Marks this node's signals with its id. */
    public EventTable(Documents documents, UUID nodeId) {
        this.documents = documents;
        this.nodeId = nodeId;
        this.events = new Table<>("events", columns(event -> event, Event::seq));
        List<Table.Column<Signal>> columns = columns(Signal::event, Signal::number);
        columns.add(fixed("node_id", ColumnType.ID, signal -> nodeId));
        this.signals = new Table<>("signals", columns);
    }

    /** Adds the insert of events. */
    public void insert(Pipeline pipeline, List<Event> appended) {
        events.insert(pipeline, appended);
    }

    /** Adds the insert of signals, numbered from one after the given number. */
    public void insertSignals(Pipeline pipeline, List<Event> sent, long after) {
        signals.insert(
                pipeline,
                IntStream.range(0, sent.size())
                        .mapToObj(i -> new Signal(after + 1 + i, sent.get(i)))
                        .toList());
    }

    /** The signals of other nodes in a range of numbers. */
    public List<Event> signals(Sql sql, long after, long upTo) {
        return sql
                .list(
                        "select * from signals where seq > ? and seq <= ? and node_id <> ? order by seq",
                        row -> read(row, 0),
                        after,
                        upTo,
                        nodeId)
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** Gives the events of messages their message, in one query. Those whose message was deleted are left out. */
    static List<Event> completed(Sql sql, Directory directory, List<Event> events) {
        List<UUID> ids = events.stream()
                .filter(event -> event.payload() instanceof Payload.MessageState)
                .map(event -> event.resource().id())
                .toList();
        if (ids.isEmpty()) {
            return events;
        }
        Map<UUID, Message> messages = new HashMap<>();
        MessageTable.list(sql, directory, "select * from messages where id " + Sql.ANY_ID, Sql.ids(ids))
                .forEach(message -> messages.put(message.id(), message));
        List<Event> whole = new ArrayList<>(events.size());
        for (Event event : events) {
            Message message = messages.get(event.resource().id());
            if (!(event.payload() instanceof Payload.MessageState state)) {
                whole.add(event);
            } else if (message != null) {
                whole.add(event.with(new Payload.OfMessage(message.asOf(state))));
            }
        }
        return whole;
    }

    /** Empty for a row that cannot be read, so that it blocks no reader. */
    Optional<Event> read(Row row, long seq) throws SQLException {
        try {
            EventType type = EventType.byCode(row.text("type")).orElseThrow();
            Payload payload = type.payload() == Payload.OfMessage.class
                    ? documents.read(row.text("payload"), Payload.MessageState.class)
                    : documents.read(row.text("payload"), type.payload());

            UUID actorId = row.idOrNull("actor_id");
            return Optional.of(new Event(
                    row.id("id"),
                    seq,
                    type,
                    row.time("occurred_at"),
                    actorId == null ? null : new Event.Actor(actorId, row.code("actor_kind", Principal.Kind.class)),
                    new Event.Scope(row.idOrNull("space_id"), row.idOrNull("channel_id"), row.idOrNull("thread_id")),
                    new Ref(
                            row.code("resource_kind", Ref.Kind.class),
                            row.idOrNull("resource_id"),
                            row.numberOrNull("resource_version")),
                    row.idOrNull("audience_id"),
                    payload,
                    row.idOrNull("correlation_id")));
        } catch (RuntimeException unreadable) {
            LOG.error("The event {} cannot be read, and is skipped", row.id("id"), unreadable);
            return Optional.empty();
        }
    }

    private <R> List<Table.Column<R>> columns(Function<R, Event> event, Table.Value<R> seq) {
        List<Table.Column<R>> columns = new ArrayList<>();
        Columns add = (name, type, value) -> columns.add(fixed(name, type, row -> value.of(event.apply(row))));
        columns.add(fixed("seq", ColumnType.NUMBER, seq));
        add.column("id", ColumnType.ID, Event::id);
        add.column("type", ColumnType.TEXT, it -> it.type().code());
        add.column("occurred_at", ColumnType.TIME, Event::occurredAt);
        add.column(
                "actor_id",
                ColumnType.ID,
                it -> it.actor() == null ? null : it.actor().id());
        add.column(
                "actor_kind",
                ColumnType.TEXT,
                it -> it.actor() == null ? null : it.actor().kind());
        add.column("space_id", ColumnType.ID, it -> it.scope().spaceId());
        add.column("channel_id", ColumnType.ID, it -> it.scope().channelId());
        add.column("thread_id", ColumnType.ID, it -> it.scope().threadId());
        add.column("resource_kind", ColumnType.TEXT, it -> it.resource().kind());
        add.column("resource_id", ColumnType.ID, it -> it.resource().id());
        add.column("resource_version", ColumnType.NUMBER, it -> it.resource().version());
        add.column("audience_id", ColumnType.ID, Event::audienceId);
        add.column("correlation_id", ColumnType.ID, Event::correlationId);
        add.column(
                "payload",
                ColumnType.TEXT,
                it -> documents.write(
                        it.payload() instanceof Payload.OfMessage of
                                ? Payload.MessageState.of(of.message())
                                : it.payload()));
        return columns;
    }

    private record Signal(long number, Event event) {}

    private interface Columns {
        void column(String name, ColumnType type, Table.Value<Event> value);
    }
}
