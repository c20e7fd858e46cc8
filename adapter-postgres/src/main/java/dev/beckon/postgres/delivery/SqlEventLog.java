package dev.beckon.postgres.delivery;

import dev.beckon.app.model.Event;
import dev.beckon.app.port.EventLog;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Principal;
import dev.beckon.postgres.directory.CachedDirectory;
import dev.beckon.postgres.sql.Select;
import dev.beckon.postgres.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The event log up to one head: from the tail, or else by one query. */
public record SqlEventLog(Sql sql, EventTable table, Tail tail, CachedDirectory directory, long head)
        implements EventLog {
    private static final int ROWS = 256;
    // Many readers load at once, and that many rows of the largest messages would be 16 MB for each.
    private static final int BYTES = 1 << 20;
    // Bounds the time of a query for a reader to whom few events matter.
    private static final int STRETCH = 50_000;

    @Override
    public Slice after(long seq, UUID readerId, int enough) {
        Slice known = tail.after(directory.version(), seq, head);
        if (known != null) {
            return known;
        }
        long upTo = Math.min(head, seq + STRETCH);
        int most = Math.min(enough, ROWS);
        if (mayReadEverywhere(readerId)) {
            return load(upTo, most, "and (audience_id = ? or audience_id is null)", seq, upTo, readerId);
        }
        // As a subquery the channels are hashed, where "= any" would compare each event with all of them.
        return load(
                upTo,
                most,
                "and (audience_id = ? or resource_kind = 'command' or audience_id is null and (channel_id is null or channel_id in (select unnest((select ?::uuid[])))))",
                seq,
                upTo,
                readerId,
                Sql.ids(directory.channelsNear(readerId).stream()
                        .map(Channel::id)
                        .toList()));
    }

    /** Some of the events after a position, with none left out. What it has to load goes into the tail. */
    public Slice allAfter(long seq) {
        Slice slice = tail.after(directory.version(), seq, head);
        if (slice == null) {
            slice = load(head, ROWS, "", seq, head);
            tail.append(directory.version(), slice.events(), true);
        }
        return slice;
    }

    @Override
    public List<Event> at(List<Long> seqs) {
        return EventTable.completed(
                sql,
                directory,
                sql
                        .list(
                                EventTable.SELECT + "seq = any(?) order by seq",
                                row -> table.read(row, row.number("seq")),
                                (Object) seqs.toArray(Long[]::new))
                        .stream()
                        .flatMap(Optional::stream)
                        .toList());
    }

    @Override
    public Optional<Event> signal(UUID id) {
        return sql.first("select * from signals where id = ?", row -> table.read(row, 0), id)
                .flatMap(found -> found);
    }

    /** For such a reader a list of channels would be long, and leave out little. */
    private boolean mayReadEverywhere(UUID readerId) {
        Principal reader = directory.knownPrincipal(readerId);
        return reader.owner()
                || directory.grants(readerId).targets().contains(null)
                || (reader.isPerson() && directory.grants(null).targets().contains(null));
    }

    private Slice load(long upTo, int most, String condition, Object... given) {
        List<Event> events = new ArrayList<>();
        // PostgreSQL knows the length of a large text without reading it.
        String query = """
                select * from (
                    select *, sum(bytes) over (order by seq rows unbounded preceding) as total
                    from (%s seq > ? and seq <= ? %s order by seq %s) found) summed
                where total - bytes < %s order by seq""".formatted(EventTable.SELECT, condition, Select.LIMIT, BYTES);
        Object[] arguments = Stream.concat(Stream.of(given), Stream.of(most)).toArray();
        List<Loaded> rows = sql.list(
                query,
                row -> {
                    table.read(row, row.number("seq")).ifPresent(events::add);
                    return new Loaded(row.number("seq"), row.number("total"));
                },
                arguments);
        Loaded last = rows.isEmpty() ? new Loaded(upTo, 0) : rows.get(rows.size() - 1);
        directory.prefetchChannels(events.stream()
                .map(event -> event.scope().channelId())
                .filter(Objects::nonNull)
                .collect(Collectors.toSet()));
        return new Slice(
                EventTable.completed(sql, directory, events),
                rows.size() == most || last.totalBytes >= BYTES ? last.seq : upTo);
    }

    private record Loaded(long seq, long totalBytes) {}
}
