package dev.beckon.postgres.writer;

import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.Consumer;
import dev.beckon.app.model.Message;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.Rows;
import dev.beckon.domain.run.Run;
import dev.beckon.postgres.chat.MessageTable;
import dev.beckon.postgres.chat.RunTable;
import dev.beckon.postgres.chat.ThreadTable;
import dev.beckon.postgres.delivery.ConsumerTable;
import dev.beckon.postgres.head.SqlRows;
import dev.beckon.postgres.journal.Answer;
import dev.beckon.postgres.sql.Pipeline;
import dev.beckon.postgres.sql.Pipeline.Argument;
import dev.beckon.postgres.sql.Row;
import dev.beckon.postgres.sql.Sql;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows that change with every message, fetched together, and written together. They serve the next batch too, for as long as nobody else writes. */
final class HotRows implements Rows {
    private static final String NAMED = " in (select * from unnest(?::uuid[], ?::text[]))";

    private static final int MOST_KEYS = 20_000;
    private static final int MOST_TEXT = 2 << 20;

    final Undo undo = new Undo();

    private final Sql sql;
    private final RunTable runTable;
    private final Rows database;
    private final Overlay<UUID, ChatThread> threads;
    private final Overlay<UUID, Message> messages;
    private final Overlay<UUID, Run> runs;
    private final Overlay<Name, Consumer> consumers;
    private final Overlay<Name, Answer> answers;
    // Further keys, each giving the id of a row above.
    private final Overlay<UUID, UUID> threadOfMessage;
    private final Overlay<UUID, UUID> activeRunOfThread;
    private final Overlay<Name, UUID> messageOfClient;
    private long text;

    HotRows(Sql sql, RunTable runTable) {
        this.sql = sql;
        this.runTable = runTable;
        this.database = new SqlRows(sql, runTable);
        this.threads = new Overlay<>(undo);
        this.messages = new Overlay<>(undo);
        this.runs = new Overlay<>(undo);
        this.consumers = new Overlay<>(undo);
        this.answers = new Overlay<>(undo);
        this.threadOfMessage = new Overlay<>(undo);
        this.activeRunOfThread = new Overlay<>(undo);
        this.messageOfClient = new Overlay<>(undo);
    }

    /** Adds one query for each kind of row that any unit needs, unless it has them all. */
    void fetch(Pipeline pipeline, List<Needs> needs) {
        Set<UUID> threadIds = collect(needs, Needs::threadId);
        Set<UUID> runIds = collect(needs, Needs::runId);
        threadIds.removeIf(id -> {
            boolean threadIsNew = threads.expect(id);
            return !activeRunOfThread.expect(id) && !threadIsNew;
        });
        runIds.removeIf(id -> !runs.expect(id));
        if (!threadIds.isEmpty() || !runIds.isEmpty()) {
            Argument byThread = Argument.ids(threadIds);
            Argument byRun = Argument.ids(runIds);
            pipeline.query(
                    ThreadTable.SELECT + "id = any(?::uuid[] || array(select thread_id from runs where id = any(?)))",
                    row -> fetched(ThreadTable.read(row)),
                    byThread,
                    byRun);
            pipeline.query(
                    RunTable.SELECT + "id = any(?) union all " + RunTable.SELECT + "thread_id = any(?) and "
                            + RunTable.ACTIVE,
                    row -> fetched(runTable.read(row)),
                    byRun,
                    byThread);
        }
        if (!runIds.isEmpty()) {
            pipeline.query(
                    MessageTable.SELECT + "m.id = any(array(select source_id from runs where id = any(?)))",
                    row -> fetched(MessageTable.read(row)),
                    Argument.ids(runIds));
        }
        fetchNamed(
                pipeline,
                needs,
                Needs::clientMsgId,
                messageOfClient,
                MessageTable.SELECT + "client_msg_id is not null and (author_id, client_msg_id)",
                row -> fetched(MessageTable.read(row)));
        fetchNamed(
                pipeline,
                needs,
                Needs::idempotencyKey,
                answers,
                Answer.SELECT + "(principal_id, key)",
                row -> answers.fetched(new Name(row.id("principal_id"), row.text("key")), Answer.read(row)));
        fetchNamed(
                pipeline,
                needs,
                Needs::consumerName,
                consumers,
                ConsumerTable.SELECT + "(agent_id, name)",
                row -> consumers.fetched(new Name(row.id("agent_id"), row.text("name")), ConsumerTable.read(row)));
    }

    /** Adds the writes. Runs end before others begin, as the index on active runs demands. */
    void write(Pipeline pipeline) {
        ThreadTable.TABLE.update(pipeline, threads.written(true));
        ThreadTable.TABLE.insert(pipeline, threads.written(false));
        MessageTable.update(pipeline, messages.written(true));
        MessageTable.TABLE.insert(pipeline, messages.written(false));
        runTable.table().update(pipeline, runs.written(true));
        runTable.table().insert(pipeline, runs.written(false));
        ConsumerTable.TABLE.update(pipeline, consumers.written(true));
        ConsumerTable.TABLE.insert(pipeline, consumers.written(false));
        Answer.TABLE.insert(pipeline, answers.written(false));
    }

    /** Takes the writes as stored, and says whether it is still small enough to keep. */
    boolean committed() {
        // Retention deletes answers without a word to the writer.
        answers.forget();
        int keys = Stream.of(threads, messages, runs, consumers, threadOfMessage, activeRunOfThread, messageOfClient)
                .mapToInt(Overlay::committed)
                .sum();
        return keys < MOST_KEYS && text < MOST_TEXT;
    }

    @Override
    public Optional<ChatThread> thread(UUID id) {
        return threads.get(id, () -> database.thread(id));
    }

    @Override
    public Optional<ChatThread> threadFrom(UUID messageId) {
        return threadOfMessage
                .get(messageId, () -> database.threadFrom(messageId).map(ChatThread::id))
                .flatMap(this::thread);
    }

    @Override
    public List<ChatThread> threadsFixedTo(UUID agentId, UUID channelId) {
        List<ChatThread> found = database.threadsFixedTo(agentId, channelId);
        found.forEach(this::fetched);
        return found.stream().flatMap(thread -> thread(thread.id()).stream()).toList();
    }

    @Override
    public Optional<Message> message(UUID id) {
        return messages.get(id, () -> database.message(id).filter(this::counted));
    }

    @Override
    public Optional<Message> message(UUID authorId, String clientMsgId) {
        return messageOfClient
                .get(
                        new Name(authorId, clientMsgId),
                        () -> database.message(authorId, clientMsgId).map(Message::id))
                .flatMap(this::message);
    }

    @Override
    public Optional<Run> run(UUID id) {
        return runs.get(id, () -> database.run(id));
    }

    @Override
    public Optional<Run> activeRun(UUID threadId) {
        return activeRunOfThread
                .get(threadId, () -> database.activeRun(threadId).map(Run::id))
                .flatMap(this::run);
    }

    @Override
    public Optional<Consumer> consumer(UUID agentId, String name) {
        return consumers.get(new Name(agentId, name), () -> database.consumer(agentId, name));
    }

    Optional<Answer> answer(UUID principalId, String key) {
        return answers.get(
                new Name(principalId, key),
                () -> sql.first(Answer.SELECT + "principal_id = ? and key = ?", Answer::read, principalId, key));
    }

    void put(ChatThread thread) {
        threads.put(thread.id(), thread);
        if (thread.parentMessageId() != null) {
            threadOfMessage.put(thread.parentMessageId(), thread.id());
        }
    }

    void put(Message message) {
        counted(message);
        messages.put(message.id(), message);
        if (message.clientMsgId() != null) {
            messageOfClient.put(new Name(message.author().id(), message.clientMsgId()), message.id());
        }
    }

    void put(Run run) {
        runs.put(run.id(), run);
        activeRunOfThread.put(run.threadId(), run.state().isActive() ? run.id() : null);
    }

    void put(Consumer consumer) {
        consumers.put(new Name(consumer.agentId(), consumer.name()), consumer);
    }

    void put(Answer answer) {
        answers.put(new Name(answer.principalId(), answer.key()), answer);
    }

    private boolean fetched(ChatThread thread) {
        return threads.fetched(thread.id(), thread);
    }

    private boolean fetched(Message message) {
        if (message.clientMsgId() != null) {
            messageOfClient.fetched(new Name(message.author().id(), message.clientMsgId()), message.id());
        }
        return counted(message) && messages.fetched(message.id(), message);
    }

    private boolean counted(Message message) {
        text += message.contentMd().length();
        return true;
    }

    private boolean fetched(Run run) {
        if (run.state().isActive()) {
            activeRunOfThread.fetched(run.threadId(), run.id());
        }
        return runs.fetched(run.id(), run);
    }

    private static void fetchNamed(
            Pipeline pipeline,
            List<Needs> needs,
            Hint<String> hint,
            Overlay<Name, ?> overlay,
            String query,
            Row.Reader<?> reader) {
        Set<Name> names = collect(needs, each -> {
            String name = hint.of(each);
            return name == null ? null : new Name(Objects.requireNonNull(each.principalId()), name);
        });
        names.removeIf(name -> !overlay.expect(name));
        if (!names.isEmpty()) {
            pipeline.query(
                    query + NAMED,
                    reader,
                    Argument.ids(names.stream().map(Name::principalId).toList()),
                    Argument.texts(names.stream().map(Name::name).toList()));
        }
    }

    private static <T> Set<T> collect(List<Needs> needs, Hint<T> hint) {
        Set<T> found = new LinkedHashSet<>();
        for (Needs each : needs) {
            T value = hint.of(each);
            if (value != null) {
                found.add(value);
            }
        }
        return found;
    }

    private record Name(UUID principalId, String name) {}

    private interface Hint<T> {
        @Nullable
        T of(Needs needs);
    }
}
