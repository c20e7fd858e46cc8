package dev.beckon.server.faults;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Compares what clients were told with the database, and with what agents saw. Each finding starts with its kind. */
final class Checker {
    private final Ledger ledger;
    private final Handle database;
    private final List<String> findings;
    private final Map<UUID, StoredMessage> messages;
    private final Map<UUID, StoredRun> runs;

    private Checker(Ledger ledger, Handle database) {
        this.ledger = ledger;
        this.database = database;
        findings = new ArrayList<>(ledger.wrong);
        messages = database.select(
                        "select id, seq, thread_id, channel_id, kind, content_md, run_id, trigger_state from messages")
                .map((row, context) -> new StoredMessage(
                        row.getObject(1, UUID.class),
                        row.getLong(2),
                        row.getObject(3, UUID.class),
                        row.getObject(4, UUID.class),
                        row.getString(5).equals("run"),
                        row.getString(6),
                        row.getObject(7, UUID.class),
                        row.getString(8)))
                .collect(Collectors.toMap(StoredMessage::id, message -> message));
        runs = database.select("""
                        select id, source_id, state || coalesce(' ' || state_reason, ''), reply_count,
                               coalesce(extract(epoch from state_since - started_at) * 1000, -1)::int8 from runs""")
                .map((row, context) -> new StoredRun(
                        row.getObject(1, UUID.class),
                        row.getObject(2, UUID.class),
                        row.getString(3),
                        row.getInt(4),
                        row.getLong(5)))
                .collect(Collectors.toMap(StoredRun::id, run -> run));
    }

    /** Empty if the promise was kept. Nothing may write meanwhile. */
    static List<String> findings(Ledger ledger, Handle database) {
        Checker checker = new Checker(ledger, database);
        checker.everyAcknowledgedMessageIsStoredOnce();
        checker.theLogHasNoGapAndEveryConsumerSawItsPart();
        checker.noWorkWasTakenTwice();
        checker.allWorkHasEndedAsItsAgentWasTold();
        return checker.findings;
    }

    private void everyAcknowledgedMessageIsStoredOnce() {
        ledger.messages.forEach((text, told) -> {
            StoredMessage stored = messages.get(told.id());
            require(
                    stored != null && stored.text.equals(text) && stored.threadId.equals(told.threadId()),
                    "lost",
                    told);
        });
        messages.values().stream().filter(stored -> !stored.anchor).forEach(stored -> {
            Ledger.Told told = ledger.messages.get(stored.text);
            require(told != null, "never acknowledged", stored);
            require(told == null || told.id().equals(stored.id), "duplicate", stored);
        });
    }

    private void theLogHasNoGapAndEveryConsumerSawItsPart() {
        Map<Long, UUID> log = new HashMap<>();
        Map<Long, UUID> announced = new HashMap<>();
        database.select("select seq, id, case when type = 'message.created' then resource_id end from events")
                .reduceResultSet(log, (all, row, context) -> {
                    all.put(row.getLong(1), row.getObject(2, UUID.class));
                    announced.put(row.getLong(1), row.getObject(3, UUID.class));
                    return all;
                });
        long head = database.select("select seq from head").mapTo(Long.class).one();
        require(
                log.size() == head && Collections.max(log.keySet()) == head,
                "gap",
                log.size() + " events up to " + head);
        messages.values()
                .forEach(stored -> require(stored.id.equals(announced.get(stored.seq)), "not in the log", stored));
        ledger.seen.forEach((reader, seen) -> {
            seen.forEach((seq, id) -> require(id.equals(log.get(seq)), "delivered but not stored", seq));
            messages.values().stream()
                    .filter(stored -> stored.channelId.equals(reader.channelId()))
                    .forEach(stored ->
                            require(seen.containsKey(stored.seq), "not delivered to " + reader.name(), stored));
        });
    }

    private void noWorkWasTakenTwice() {
        once(ledger.starts.stream().map(Ledger.Taken::runId), "started twice");
        once(
                Stream.concat(ledger.starts.stream(), ledger.absorbed.stream()).map(Ledger.Taken::messageId),
                "taken twice");
        once(runs.values().stream().map(StoredRun::sourceId), "two runs for one message");
    }

    private void allWorkHasEndedAsItsAgentWasTold() {
        Map<UUID, Long> replies = messages.values().stream()
                .filter(stored -> stored.text.startsWith("reply "))
                .collect(Collectors.groupingBy(StoredMessage::runId, Collectors.counting()));
        Map<UUID, StoredRun> bySource = new HashMap<>();
        for (StoredRun run : runs.values()) {
            bySource.put(run.sourceId, run);
            boolean completed = run.end.equals("completed");
            boolean stale = run.end.equals("failed stale");
            require(completed || stale, "stuck", run);
            require(completed == ledger.finished.contains(run.id), "ended otherwise than told", run);
            require(!stale || run.millis >= Trial.LEASE.toMillis(), "failed within its lease", run);
            require(
                    run.replies == replies.getOrDefault(run.id, 0L) && (!completed || run.replies == 1),
                    "miscounted replies",
                    run);
        }
        ledger.starts.forEach(start ->
                require(runs.containsKey(start.runId()) && runs.get(start.runId()).millis >= 0, "lost", start));
        ledger.absorbed.forEach(taken -> require(shows(taken.messageId(), "followup_delivered"), "lost", taken));
        ledger.messages.values().stream().filter(Ledger.Told::triggers).forEach(told -> {
            StoredRun run = bySource.get(told.id());
            String state = run == null ? "followup_delivered" : run.end.equals("completed") ? "done" : "failed";
            require(shows(told.id(), state), "unanswered", told);
        });
    }

    private boolean shows(UUID messageId, String triggerState) {
        return messages.containsKey(messageId) && triggerState.equals(messages.get(messageId).triggerState);
    }

    private void once(Stream<UUID> ids, String kind) {
        Set<UUID> met = new HashSet<>();
        ids.forEach(id -> require(met.add(id), kind, id));
    }

    private void require(boolean holds, String kind, Object subject) {
        if (!holds) {
            findings.add(kind + ": " + subject);
        }
    }

    private record StoredMessage(
            UUID id,
            long seq,
            UUID threadId,
            UUID channelId,
            boolean anchor,
            String text,
            UUID runId,
            String triggerState) {}

    /** @param millis from its start to its end; negative if it never started */
    private record StoredRun(UUID id, UUID sourceId, String end, int replies, long millis) {}
}
