package dev.beckon.postgres.chat;

import static dev.beckon.postgres.sql.Table.changing;
import static dev.beckon.postgres.sql.Table.fixed;
import static dev.beckon.postgres.sql.Table.key;

import dev.beckon.domain.run.Cause;
import dev.beckon.domain.run.Offer;
import dev.beckon.domain.run.Progress;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.run.RunState;
import dev.beckon.domain.trigger.TriggerKind;
import dev.beckon.postgres.sql.Documents;
import dev.beckon.postgres.sql.Row;
import dev.beckon.postgres.sql.Table;
import dev.beckon.postgres.sql.Table.ColumnType;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs as rows. A run's few pending follow-ups are a part of its row. */
public final class RunTable {
    /** A query that lacks only its condition. */
    public static final String SELECT = "select * from runs where ";

    /** The condition of the indexes on active runs. */
    public static final String ACTIVE = "state in ('queued', 'running', 'waiting_input')";

    private final Documents documents;
    private final Table<Run> table;

    /** Stores follow-ups in that JSON. */
    public RunTable(Documents documents) {
        this.documents = documents;
        this.table = new Table<>(
                "runs",
                List.of(
                        key("id", ColumnType.ID, Run::id),
                        fixed("thread_id", ColumnType.ID, Run::threadId),
                        fixed("channel_id", ColumnType.ID, Run::channelId),
                        fixed("agent_id", ColumnType.ID, Run::agentId),
                        fixed("created_at", ColumnType.TIME, Run::createdAt),
                        fixed(
                                "trigger_kind",
                                ColumnType.TEXT,
                                it -> it.invocation().cause().kind()),
                        fixed(
                                "source_id",
                                ColumnType.ID,
                                it -> it.invocation().cause().sourceId()),
                        fixed(
                                "triggered_by",
                                ColumnType.ID,
                                it -> it.invocation().cause().personId()),
                        fixed(
                                "judged_in_thread_id",
                                ColumnType.ID,
                                it -> it.invocation().cause().judgedIn()),
                        fixed(
                                "mentioned",
                                ColumnType.FLAG,
                                it -> it.invocation().cause().mentioned()),
                        fixed(
                                "invocation_seq",
                                ColumnType.NUMBER,
                                it -> it.invocation().seq()),
                        changing(
                                "invocation_jti",
                                ColumnType.ID,
                                it -> it.invocation().jti()),
                        changing(
                                "invocation_due_at",
                                ColumnType.TIME,
                                it -> it.invocation().dueAt()),
                        changing(
                                "follow_ups",
                                ColumnType.JSON,
                                it -> it.followUps().isEmpty() ? null : documents.write(it.followUps())),
                        changing("state", ColumnType.TEXT, Run::state),
                        changing(
                                "state_reason",
                                ColumnType.TEXT,
                                it -> it.progress().reason()),
                        changing(
                                "state_since",
                                ColumnType.TIME,
                                it -> it.progress().since()),
                        changing(
                                "started_at",
                                ColumnType.TIME,
                                it -> it.progress().startedAt()),
                        changing("start_jti", ColumnType.ID, it -> it.progress().startJti()),
                        changing(
                                "lease_expires_at",
                                ColumnType.TIME,
                                it -> it.progress().leaseExpiresAt()),
                        changing(
                                "cancel_reason",
                                ColumnType.TEXT,
                                it -> it.progress().cancelReason()),
                        changing(
                                "cancel_requested_at",
                                ColumnType.TIME,
                                it -> it.progress().cancelRequestedAt()),
                        changing("reply_count", ColumnType.COUNT, Run::replyCount),
                        changing("version", ColumnType.NUMBER, Run::version),
                        changing("offer_seq", ColumnType.NUMBER, it -> earliest(it, Offer::seq)),
                        changing("offer_due_at", ColumnType.TIME, it -> earliest(it, Offer::dueAt))));
    }

    /** How they are written. */
    public Table<Run> table() {
        return table;
    }

    /** Reads a row of {@link #SELECT}. */
    public Run read(Row row) throws SQLException {
        Cause cause = new Cause(
                row.code("trigger_kind", TriggerKind.class),
                row.id("source_id"),
                row.id("triggered_by"),
                row.id("judged_in_thread_id"),
                row.flag("mentioned"));
        String followUps = row.textOrNull("follow_ups");
        return new Run(
                row.id("id"),
                row.id("thread_id"),
                row.id("channel_id"),
                row.id("agent_id"),
                row.time("created_at"),
                new Offer(
                        cause,
                        row.number("invocation_seq"),
                        row.idOrNull("invocation_jti"),
                        row.time("invocation_due_at")),
                followUps == null ? List.of() : List.of(documents.read(followUps, Offer[].class)),
                new Progress(
                        row.code("state", RunState.class),
                        row.textOrNull("state_reason"),
                        row.time("state_since"),
                        row.timeOrNull("started_at"),
                        row.idOrNull("start_jti"),
                        row.timeOrNull("lease_expires_at"),
                        row.textOrNull("cancel_reason"),
                        row.timeOrNull("cancel_requested_at")),
                row.count("reply_count"),
                row.number("version"));
    }

    private static <T extends Comparable<T>> @Nullable T earliest(Run run, Function<Offer, T> value) {
        return run.openOffers().stream()
                .map(value)
                .min(Comparator.naturalOrder())
                .orElse(null);
    }
}
