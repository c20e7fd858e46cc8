package dev.beckon.postgres.retention;

import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.postgres.chat.RunTable;
import dev.beckon.postgres.sql.DatabaseKeys;
import dev.beckon.postgres.sql.Sql;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/**
 * Deletes old rows in small transactions beside the writer, which therefore never waits for more than one of them.
 * It leaves alone all that an active run needs. Any number of nodes may do this at once.
 */
public final class Pruning {
    private static final String ACTIVE_RUN = "select from runs where " + RunTable.ACTIVE + " and ";
    private static final String NEEDED_MESSAGE = "exists (" + ACTIVE_RUN + "thread_id = t.thread_id) or exists ("
            + ACTIVE_RUN + "thread_id = (select id from threads where parent_message_id = t.id))";
    private static final Duration SIGNAL_LIFE = Duration.ofMinutes(1);

    private final Sql sql;
    private final Settings settings;
    private final int step;
    private long givenUp;

    /** Takes each retention from the settings. */
    public Pruning(Sql sql, Settings settings) {
        this.sql = sql;
        this.settings = settings;
        this.step = settings.get(DatabaseKeys.PRUNE_STEP);
    }

    /** One round. Events that it gives up are deleted by the next, so that no reader at work meets a gap. */
    public synchronized void run(Instant now) {
        deleteAll("events", "seq <= ?", givenUp);
        givenUp = giveUpEvents(now.minus(settings.get(AppKeys.EVENT_RETENTION)));
        deleteAll("answers", "created_at < ?", now.minus(settings.get(DatabaseKeys.IDEMPOTENCY_RETENTION)));
        deleteAll("signals", "occurred_at < ?", now.minus(SIGNAL_LIFE));
        deleteAll("credentials", "expires_at < ?", now);
        settings.get(DatabaseKeys.AUDIT_RETENTION)
                .ifPresent(age -> deleteAll("audit", "occurred_at < ?", now.minus(age)));
        settings.get(DatabaseKeys.MESSAGE_RETENTION).ifPresent(age -> {
            deleteOld("runs", "t." + RunTable.ACTIVE + " or t.state_since >= cutoff.at", now.minus(age));
            if (deleteOld("messages", NEEDED_MESSAGE, now.minus(age)) > 0) {
                // A new version makes every node drop the events in its memory, and the text with them.
                sql.execute("update head set directory_version = directory_version + 1");
            }
        });
    }

    private long giveUpEvents(Instant cutoff) {
        int moved;
        do {
            moved = sql.execute("""
                    update head set pruned_seq = last
                    from (select max(seq) as last
                          from (select seq, occurred_at from events where seq > (select pruned_seq from head)
                                order by seq limit ?) oldest
                          where occurred_at < ?
                            and seq < all (select min(invocation_seq) from runs where %s having count(*) > 0)) found
                    where last > pruned_seq""".formatted(RunTable.ACTIVE), step, cutoff);
        } while (moved > 0);
        return sql.first("select pruned_seq from head", row -> row.number("pruned_seq"))
                .orElseThrow();
    }

    private void deleteAll(String table, String condition, Object argument) {
        int deleted;
        do {
            deleted = sql.execute(
                    "delete from " + table + " where ctid = any(array(select ctid from " + table + " where " + condition
                            + " limit ? for update skip locked))",
                    argument,
                    step);
        } while (deleted == step);
    }

    /** Ids rise with time, so walking the primary key finds the old rows without an index that every insert pays for. */
    private long deleteOld(String table, String kept, Instant cutoff) {
        String statement = """
                with cutoff as (select ?::timestamptz as at),
                     part as (select id, created_at from %1$s where id > ? order by id limit ?),
                     gone as (delete from %1$s where id = any(array(
                         select t.id from %1$s t, cutoff
                         where t.id = any(array(select id from part)) and t.created_at < cutoff.at and not (%2$s)
                         for update of t skip locked)) returning 1)
                select id, (select count(*) from gone) as deleted from part, cutoff
                where created_at < cutoff.at order by id desc limit 1""".formatted(table, kept);
        long deleted = 0;
        Optional<Step> last = Optional.of(new Step(new UUID(0, 0), 0));
        while (last.isPresent()) {
            deleted += last.get().deleted;
            last = sql.first(
                    statement, row -> new Step(row.id("id"), row.number("deleted")), cutoff, last.get().id, step);
        }
        return deleted;
    }

    private record Step(UUID id, long deleted) {}
}
