package dev.beckon.postgres.delivery;

import dev.beckon.app.model.Event;
import dev.beckon.app.port.EventLog;
import dev.beckon.postgres.directory.DirectoryRows;
import dev.beckon.postgres.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The event log up to one head: from the tail, or else by one query. */
public record SqlEventLog(Sql sql, EventTable table, Tail tail, long version, long head) implements EventLog {
    private static final int ROWS = 256;
    // Bounds the time of a query for a reader to whom few events matter.
    private static final int STRETCH = 50_000;

    @Override
    public Slice after(long seq, UUID readerId) {
        Slice known = tail.after(version, seq, head);
        if (known != null) {
            return known;
        }
        long upTo = Math.min(head, seq + STRETCH);
        return load(
                upTo,
                "and (audience_id = ? or resource_kind = 'command' or audience_id is null and (channel_id is null or channel_id in ("
                        + DirectoryRows.NEAR + ")))",
                seq,
                upTo,
                readerId,
                readerId);
    }

    /** Some of the events after a position, with none left out. What it has to load goes into the tail. */
    public Slice allAfter(long seq) {
        Slice slice = tail.after(version, seq, head);
        if (slice == null) {
            slice = load(head, "", seq, head);
            tail.append(version, slice.events(), true);
        }
        return slice;
    }

    @Override
    public List<Event> at(List<Long> seqs) {
        return sql
                .list(
                        EventTable.SELECT + "seq = any(?) order by seq",
                        row -> table.read(row, row.number("seq")),
                        (Object) seqs.toArray(Long[]::new))
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    @Override
    public Optional<Event> signal(UUID id) {
        return sql.first("select * from signals where id = ?", row -> table.read(row, 0), id)
                .flatMap(found -> found);
    }

    private Slice load(long upTo, String condition, Object... arguments) {
        List<Event> events = new ArrayList<>();
        List<Long> seqs = sql.list(
                EventTable.SELECT + "seq > ? and seq <= ? " + condition + " order by seq limit " + ROWS,
                row -> {
                    table.read(row, row.number("seq")).ifPresent(events::add);
                    return row.number("seq");
                },
                arguments);
        return new Slice(events, seqs.size() == ROWS ? seqs.get(ROWS - 1) : upTo);
    }
}
