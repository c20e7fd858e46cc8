package dev.beckon.postgres.writer;

import dev.beckon.app.Caller;
import dev.beckon.app.model.AuditEntry;
import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.Consumer;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.Message;
import dev.beckon.app.port.ChatLists;
import dev.beckon.app.port.Directory;
import dev.beckon.app.port.DirectoryChanges;
import dev.beckon.app.port.DirectoryLists;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.EventLog;
import dev.beckon.app.port.Rows;
import dev.beckon.domain.run.Run;
import dev.beckon.postgres.directory.CachedDirectory;
import dev.beckon.postgres.directory.SqlDirectoryChanges;
import dev.beckon.postgres.head.Head;
import dev.beckon.postgres.head.Heads;
import dev.beckon.postgres.head.Snapshot;
import dev.beckon.postgres.head.Tables;
import dev.beckon.postgres.journal.Answer;
import dev.beckon.postgres.sql.Pipeline;
import dev.beckon.postgres.sql.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the units of one transaction see and write. Nothing of it reaches the database before {@link #write}. */
final class Batch implements DirectoryTx {
    final List<Event> appended = new ArrayList<>();
    final List<Event> signals = new ArrayList<>();
    final List<Runnable> afterCommit = new ArrayList<>();

    private final Snapshot locked;
    private final HotRows rows;
    private final Undo undo;
    private final Heads heads;
    private final Supplier<UUID> ids;
    private final List<AuditEntry> changesAudited = new ArrayList<>();
    private final List<AuditEntry> refusals = new ArrayList<>();
    private Directory directory;
    private boolean usedSql;

    Batch(Snapshot locked, HotRows rows, Undo undo, Heads heads, Supplier<UUID> ids) {
        this.locked = locked;
        this.rows = rows;
        this.undo = undo;
        this.heads = heads;
        this.ids = ids;
        this.directory = locked.directory();
    }

    /** Drops what the running unit has written since it last asked to keep it. */
    void takeBack() {
        undo.takeBack();
        if (usedSql) {
            locked.sql().execute("rollback to savepoint unit");
            usedSql = false;
            directory = locked.directory();
        }
    }

    /** Adds all writes but the commit, and gives the head that they lead to; null if there is nothing to commit. */
    @Nullable
    Head write(Pipeline pipeline, boolean shareSignals) {
        Tables tables = locked.tables();
        rows.write(pipeline);
        tables.events().insert(pipeline, appended);
        tables.audit()
                .insert(
                        pipeline,
                        Stream.concat(changesAudited.stream(), refusals.stream())
                                .toList());
        Head before = locked.head();
        List<Event> shared = shareSignals ? signals : List.of();
        tables.events().insertSignals(pipeline, shared, before.signalSeq());
        Head after = new Head(
                headSeq(), directory.version(), before.prunedSeq(), before.signalSeq() + shared.size(), before.time());
        if (!pipeline.isEmpty() || usedSql || !after.equals(before)) {
            pipeline.add(
                    "update head set seq = n[1], directory_version = n[2], signal_seq = n[3] from (select ?::int8[] as n) sent where id = 1",
                    List.of(Pipeline.Argument.numbers(after.seq(), after.directoryVersion(), after.signalSeq())));
        }
        return pipeline.isEmpty() && !usedSql ? null : after;
    }

    /** Whether the database has a row that only this batch can have written; false too if it wrote no such row. */
    boolean isStored(Sql sql) {
        if (!appended.isEmpty()) {
            return sql.first(
                            "select from events where seq = ? and id = ?",
                            row -> true,
                            appended.get(0).seq(),
                            appended.get(0).id())
                    .isPresent();
        }
        return !changesAudited.isEmpty()
                && sql.first(
                                "select from audit where id = ?",
                                row -> true,
                                changesAudited.get(0).id())
                        .isPresent();
    }

    @Override
    public DirectoryChanges change() {
        if (!usedSql) {
            locked.sql().execute("savepoint unit");
            usedSql = true;
        }
        // From its first change on, the unit reads through a cache of its own, which no other thread can see.
        return new SqlDirectoryChanges(
                locked.sql(),
                locked.tables().commands(),
                this,
                () -> directory = new CachedDirectory(
                        locked.sql(),
                        heads.newFacts(locked.head().directoryVersion() + 1),
                        locked.tables().commands()));
    }

    @Override
    public UUID newId() {
        return ids.get();
    }

    @Override
    public void put(ChatThread thread) {
        rows.put(thread);
    }

    @Override
    public void put(Message message) {
        rows.put(message);
    }

    @Override
    public void put(Run run) {
        rows.put(run);
    }

    @Override
    public void put(Consumer consumer) {
        rows.put(consumer);
    }

    @Override
    public void append(Event event) {
        undo.add(appended, event);
    }

    @Override
    public void signal(Event event) {
        undo.add(signals, event);
    }

    @Override
    public void audit(AuditEntry entry) {
        if (entry.decision() == AuditEntry.Decision.DENY) {
            refusals.add(entry);
        } else {
            undo.add(changesAudited, entry);
        }
    }

    @Override
    public void remember(UUID principalId, Caller.IdempotencyKey key, Object answer) {
        rows.put(new Answer(
                principalId,
                key.key(),
                key.fingerprint(),
                locked.tables().documents().write(answer),
                now()));
    }

    @Override
    public Optional<StoredAnswer> recall(UUID principalId, String key) {
        return rows.answer(principalId, key).map(answer -> new StoredAnswer() {
            @Override
            public String fingerprint() {
                return answer.fingerprint();
            }

            @Override
            public <T> T as(Class<T> type) {
                return locked.tables().documents().read(answer.json(), type);
            }
        });
    }

    @Override
    public void afterCommit(Runnable action) {
        undo.add(afterCommit, action);
    }

    @Override
    public void keep() {
        undo.keep();
    }

    @Override
    public Instant now() {
        return locked.now();
    }

    @Override
    public long headSeq() {
        return locked.headSeq() + appended.size();
    }

    @Override
    public long prunedSeq() {
        return locked.prunedSeq();
    }

    @Override
    public Directory directory() {
        return directory;
    }

    @Override
    public Rows rows() {
        return rows;
    }

    @Override
    public ChatLists chat() {
        return locked.chat();
    }

    @Override
    public DirectoryLists lists() {
        return locked.lists();
    }

    @Override
    public EventLog events() {
        return locked.events();
    }
}
