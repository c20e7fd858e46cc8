package dev.beckon.postgres.journal;

import static dev.beckon.postgres.sql.Table.fixed;

import dev.beckon.app.model.AuditEntry;
import dev.beckon.app.model.Ref;
import dev.beckon.postgres.sql.Documents;
import dev.beckon.postgres.sql.Pipeline;
import dev.beckon.postgres.sql.Row;
import dev.beckon.postgres.sql.Select;
import dev.beckon.postgres.sql.Sql;
import dev.beckon.postgres.sql.Table;
import dev.beckon.postgres.sql.Table.ColumnType;
import java.sql.SQLException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Audit entries as rows. Equal refusals within a window share one, so that a flood of them fills no disk. */
public final class AuditTable {
    private final Documents documents;
    private final Table<Counted> table;
    private final String merge;

    /** Merges refusals within that window, which starts with the first. */
    public AuditTable(Documents documents, Duration window) {
        this.documents = documents;
        this.table = new Table<>(
                "audit",
                List.of(
                        fixed("id", ColumnType.ID, it -> it.entry.id()),
                        fixed("occurred_at", ColumnType.TIME, it -> it.entry.occurredAt()),
                        fixed("principal_id", ColumnType.ID, it -> it.entry.principalId()),
                        fixed("action", ColumnType.TEXT, it -> it.entry.action()),
                        fixed(
                                "resource_kind",
                                ColumnType.TEXT,
                                it -> it.entry.resource().kind()),
                        fixed(
                                "resource_id",
                                ColumnType.ID,
                                it -> it.entry.resource().id()),
                        fixed("decision", ColumnType.TEXT, it -> it.entry.decision()),
                        fixed("reason", ColumnType.TEXT, it -> it.entry.reason()),
                        fixed("count", ColumnType.COUNT, it -> it.count),
                        fixed("details", ColumnType.JSON, it -> documents.write(it.entry.details())),
                        fixed("correlation_id", ColumnType.ID, it -> it.entry.correlationId()),
                        fixed("merge_key", ColumnType.TEXT, it -> mergeKey(it.entry))));
        this.merge = "with new as (" + table.select() + """
                ), merged as (
                    update audit set count = audit.count + new.count from new
                    where audit.id = (select id from audit earlier
                                      where earlier.merge_key = new.merge_key
                                        and earlier.occurred_at > new.occurred_at - interval '%d milliseconds'
                                      order by earlier.occurred_at desc limit 1)
                    returning new.id)
                """.formatted(window.toMillis())
                + table.insertFrom("new where id not in (select id from merged)");
    }

    /** Adds the write of a batch's entries, if it has any. */
    public void insert(Pipeline pipeline, List<AuditEntry> entries) {
        Map<Object, Counted> rows = new LinkedHashMap<>();
        for (AuditEntry entry : entries) {
            rows.merge(
                    Objects.<Object>requireNonNullElse(mergeKey(entry), entry.id()),
                    new Counted(entry, 1),
                    (first, next) -> new Counted(first.entry, first.count + 1));
        }
        if (!rows.isEmpty()) {
            pipeline.add(merge, table.arrays(rows.values()));
        }
    }

    /** Entries, newest first. */
    public List<AuditEntry> list(Sql sql, AuditEntry.Filter filter, @Nullable UUID before, int limit) {
        return new Select("select * from audit where true")
                .within("resource_id", filter.resourceId())
                .within("principal_id", filter.principalId())
                .and("action = ?", filter.action())
                .and("resource_kind = ?", filter.resourceKind())
                .and("decision = ?", filter.decision())
                .and("occurred_at >= ?", filter.from())
                .and("occurred_at < ?", filter.to())
                .and("id < ?", before)
                .list(sql, "id desc", limit, this::read);
    }

    @SuppressWarnings("unchecked") // A JSON object has names for keys.
    private AuditEntry read(Row row) throws SQLException {
        return new AuditEntry(
                row.id("id"),
                row.time("occurred_at"),
                row.idOrNull("principal_id"),
                row.text("action"),
                new Ref(row.code("resource_kind", Ref.Kind.class), row.idOrNull("resource_id"), null),
                row.code("decision", AuditEntry.Decision.class),
                row.textOrNull("reason"),
                row.count("count"),
                documents.read(row.text("details"), Map.class),
                row.idOrNull("correlation_id"));
    }

    private static @Nullable String mergeKey(AuditEntry entry) {
        return entry.decision() == AuditEntry.Decision.ALLOW
                ? null
                : entry.principalId() + " " + entry.action() + " "
                        + entry.resource().id() + " " + entry.reason();
    }

    private record Counted(AuditEntry entry, int count) {}
}
