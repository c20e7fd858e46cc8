package dev.beckon.app.messages;

import dev.beckon.app.Caller;
import dev.beckon.app.Content;
import dev.beckon.app.Created;
import dev.beckon.app.commands.TypedLines;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.gate.Site;
import dev.beckon.app.journal.Idempotency;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.Dispatch;
import dev.beckon.app.model.Message;
import dev.beckon.app.model.PrincipalRef;
import dev.beckon.app.port.MessageText;
import dev.beckon.app.port.Metrics;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.Room;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.runs.RunBook;
import dev.beckon.app.runs.Runs;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.run.Cause;
import dev.beckon.domain.trigger.NewThread;
import dev.beckon.domain.trigger.Outcome;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Accepts a message. It is stored together with the thread, run or follow-up that it leads to, or not at all. */
public final class Posting {
    private final UnitOfWork work;
    private final MessageText text;
    private final RunBook book;
    private final Runs runs;
    private final Metrics metrics;
    private final Room room;
    private final Dispatcher dispatcher;
    private final int maxBytes;

    /** Takes the limits of a message from the settings. */
    public Posting(
            UnitOfWork work, MessageText text, RunBook book, Runs runs, Metrics metrics, Room room, Settings settings) {
        this.room = room;
        this.work = work;
        this.text = text;
        this.book = book;
        this.runs = runs;
        this.metrics = metrics;
        this.dispatcher = new Dispatcher(settings);
        this.maxBytes = settings.get(AppKeys.MESSAGE_MAX_BYTES);
    }

    /** Stores a message, also one that triggers nothing or is rejected; its {@code dispatch} says which, and why. */
    public Created<Message> post(Caller caller, UUID threadId, NewMessage given) {
        List<String> handles = handles(given.contentMd);
        return work.write(Needs.thread(caller, threadId, given.clientMsgId), tx -> {
            Gate gate = new Gate(tx, caller);
            return Repeats.find(tx, gate, caller, threadId, given).orElseGet(() -> {
                Message message = accept(gate, gate.thread(Action.MESSAGE_CREATE, threadId), given, handles);
                Idempotency.remember(tx, caller, message.withoutText());
                return new Created<>(message, Created.Replay.NONE);
            });
        });
    }

    /** The dispatch that posting would give now, with what would change it, or the same refusal. It writes nothing. */
    public Explained explain(Caller caller, UUID threadId, String contentMd, Message.Kind kind) {
        List<String> handles = handles(contentMd);
        Gate gate = new Gate(work.current(), caller);
        Site site = gate.thread(Action.MESSAGE_CREATE, threadId);
        TypedLines.refuseAsMessage(gate, site, contentMd);
        // The message has no id yet, and its decision shows none: any will do.
        Plan plan = dispatcher.plan(gate, site, caller.correlationId(), kind == Message.Kind.VOICE, handles);
        return Explained.of(plan.dispatch(), new Advisor(gate, site).advise(plan, handles));
    }

    private List<String> handles(String contentMd) {
        Content.check(contentMd, maxBytes);
        return text.mentionedHandles(contentMd);
    }

    private Message accept(Gate gate, Site site, NewMessage given, List<String> handles) {
        Journal journal = gate.journal();
        Tx tx = journal.tx();
        TypedLines.refuseAsMessage(gate, site, given.contentMd);
        ChatThread thread = site.thread();
        room.require();
        if (given.runId != null) {
            runs.countReply(gate, given.runId, thread.id());
        }
        Plan plan = dispatcher.plan(gate, site, tx.newId(), given.kind == Message.Kind.VOICE, handles);
        Dispatch planned = plan.dispatch();
        Dispatch dispatch = planned.outcome() == Outcome.INVOKE
                ? planned.ledTo(tx.newId(), Objects.requireNonNullElseGet(planned.threadId(), tx::newId))
                : planned;
        if (thread.closed()) {
            journal.save(thread.withClosed(false));
        }
        Message message = journal.save(new Message(
                plan.facts().messageId(),
                journal.nextSeq(),
                thread.id(),
                thread.channelId(),
                PrincipalRef.of(gate.subject().principal()),
                plan.facts().origin(),
                given.kind,
                given.contentMd,
                plan.mentionIds(),
                given.clientMsgId,
                dispatch,
                tx.now(),
                given.runId == null ? dispatch.runId() : given.runId,
                plan.settled().state(),
                plan.settled().reason(),
                null,
                1));
        if (plan.settled().accepted()) {
            handOver(journal, site, plan, message);
        }
        tx.afterCommit(() -> metrics.decided(dispatch.outcome(), dispatch.reason()));
        return message;
    }

    private void handOver(Journal journal, Site site, Plan plan, Message message) {
        Tx tx = journal.tx();
        Dispatch dispatch = message.dispatch();
        UUID runId = Objects.requireNonNull(dispatch.runId());
        Cause cause = plan.cause(message.author().id());
        if (dispatch.outcome() == Outcome.FOLLOWUP) {
            book.follow(journal, tx.rows().run(runId).orElseThrow(), cause);
            return;
        }
        NewThread<UUID> auto = Plan.newThread(plan.decision());
        ChatThread target = auto == null
                ? site.thread()
                : journal.save(ChatThread.opened(
                        Objects.requireNonNull(dispatch.threadId()),
                        auto.channelId(),
                        auto.title(),
                        auto.parentMessageId(),
                        auto.operatorAgentId(),
                        tx.now()));
        book.open(
                journal,
                runId,
                new Site(target, site.entry()),
                tx.directory().knownPrincipal(Objects.requireNonNull(dispatch.agentId())),
                cause);
    }

    /**
     * A message as it is sent.
     *
     * @param kind text or voice
     * @param runId the run that an agent answers in
     */
    public record NewMessage(
            String contentMd,
            @Nullable String clientMsgId,
            Message.Kind kind,
            @Nullable UUID runId) {
        @Override
        public String toString() {
            return "NewMessage[" + kind + "]";
        }
    }
}
