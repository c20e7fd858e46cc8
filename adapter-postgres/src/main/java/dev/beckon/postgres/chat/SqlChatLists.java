package dev.beckon.postgres.chat;

import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Message;
import dev.beckon.app.port.ChatLists;
import dev.beckon.app.port.Directory;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.run.RunState;
import dev.beckon.postgres.sql.Select;
import dev.beckon.postgres.sql.Sql;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The lists of threads, messages and runs, one query each. */
public record SqlChatLists(Sql sql, RunTable table, Directory directory) implements ChatLists {
    // A backlog that expires all at once is worked off in steps of this size.
    private static final int EXPIRED_AT_ONCE = 2000;

    // PostgreSQL knows the size of a text without reading it.
    private static final String PAGE = """
            select * from (
                select *, sum(octet_length(content_md)) over (order by seq %1$s rows unbounded preceding) as bytes
                from messages where thread_id = ? and seq > ? and seq < ? order by seq %1$s %2$s) sized
            where bytes - octet_length(content_md) < ? order by seq %1$s""";
    private static final String OLDEST_FIRST = PAGE.formatted("asc", Select.LIMIT);
    private static final String NEWEST_FIRST = PAGE.formatted("desc", Select.LIMIT);
    private static final String HISTORY =
            "(select * from messages where thread_id = ? and seq < ? and kind <> 'run' order by seq desc "
                    + Select.LIMIT + ")";

    @Override
    public List<ChatThread> threads(UUID channelId, @Nullable UUID before, int limit) {
        return new Select(ThreadTable.SELECT + "true")
                .within("channel_id", channelId)
                .and("id < ?", before)
                .list(sql, "id desc", limit, ThreadTable::read);
    }

    @Override
    public List<ChatThread> threads(Set<UUID> ids) {
        return sql.list(ThreadTable.SELECT + "id " + Sql.ANY_ID, ThreadTable::read, Sql.ids(ids));
    }

    @Override
    public List<Message> messages(
            UUID threadId, long afterSeq, long beforeSeq, boolean newestFirst, int limit, int maxBytes) {
        return MessageTable.list(
                sql,
                directory,
                newestFirst ? NEWEST_FIRST : OLDEST_FIRST,
                threadId,
                afterSeq,
                beforeSeq,
                limit,
                maxBytes);
    }

    @Override
    public List<Message> history(UUID threadId, long beforeSeq, @Nullable Message parent, int limit) {
        List<Message> found = MessageTable.list(
                sql,
                directory,
                HISTORY + " union all " + HISTORY,
                threadId,
                beforeSeq,
                limit,
                parent == null ? threadId : parent.threadId(),
                parent == null ? 0 : parent.seq(),
                limit);
        return found.stream().sorted(Comparator.comparingLong(Message::seq)).toList();
    }

    @Override
    public List<Run> runs(@Nullable RunState state, @Nullable UUID before, int limit) {
        return new Select(RunTable.SELECT + "true")
                .and("state = ?", state)
                .and("id < ?", before)
                .list(sql, "id desc", limit, table::read);
    }

    @Override
    public List<Run> runsToWatch(Instant queuedBefore) {
        return sql.list(
                RunTable.SELECT + "state in ('running', 'waiting_input') union all (" + RunTable.SELECT
                        + "state = 'queued' and state_since < ? order by state_since limit " + EXPIRED_AT_ONCE + ")",
                table::read,
                queuedBefore);
    }

    @Override
    public Set<UUID> agentsWithOffersDue(Instant now) {
        // One probe of the index for each agent that has an offer, however long its backlog is.
        return Set.copyOf(sql.list("""
                with recursive firsts as (
                    (select agent_id, offer_due_at from runs where offer_due_at is not null order by 1, 2 limit 1)
                    union all
                    select next.* from firsts, lateral (
                        select agent_id, offer_due_at from runs
                        where offer_due_at is not null and agent_id > firsts.agent_id order by 1, 2 limit 1) next)
                select agent_id from firsts where offer_due_at <= ?""", row -> row.id("agent_id"), now));
    }

    @Override
    public List<Run> runsWithOffersDue(
            UUID agentId, Predicate<EventType> wanted, long upToSeq, Instant now, int limit) {
        return sql.list(
                RunTable.SELECT + """
                agent_id = ? and offer_due_at <= ? and offer_seq <= ?
                and (? and state = 'queued' and invocation_due_at <= ? or ? and follow_ups is not null)
                order by offer_due_at limit ?""",
                table::read,
                agentId,
                now,
                upToSeq,
                wanted.test(EventType.AGENT_INVOCATION),
                now,
                wanted.test(EventType.AGENT_FOLLOWUP),
                limit);
    }

    @Override
    public List<Rejections> rejections(Instant since) {
        return sql.list(
                """
                select * from (
                    select distinct on (reason) reason, count(*) over (partition by reason) as count, id, thread_id, created_at
                    from messages where reason is not null and created_at >= ? order by reason, seq desc) newest
                order by count desc, reason""",
                row -> new Rejections(
                        row.text("reason"),
                        row.number("count"),
                        row.id("id"),
                        row.id("thread_id"),
                        row.time("created_at")),
                since);
    }

    @Override
    public ConsumerStart consumerStart(UUID agentId, String name) {
        return sql.first(
                        """
                select count(*)::int as others,
                       coalesce(max(cursor), (select created_seq from principals where id = ?)) as furthest,
                       (select min(offer_seq) from runs where agent_id = ? and offer_due_at is not null) as oldest
                from consumers where agent_id = ? and name <> ?""",
                        row -> new ConsumerStart(
                                row.count("others"), row.number("furthest"), row.numberOrNull("oldest")),
                        agentId,
                        agentId,
                        agentId,
                        name)
                .orElseThrow();
    }
}
