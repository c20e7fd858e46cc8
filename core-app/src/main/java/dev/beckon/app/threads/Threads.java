package dev.beckon.app.threads;

import dev.beckon.app.Caller;
import dev.beckon.app.Created;
import dev.beckon.app.Names;
import dev.beckon.app.Page;
import dev.beckon.app.Refusal;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Idempotency;
import dev.beckon.app.model.ChatThread;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.trigger.ChannelKind;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Making and reading threads. */
public final class Threads {
    private static final String PARENT = "/parent_message_id";

    private final UnitOfWork work;

    /** Keeps threads in that store. */
    public Threads(UnitOfWork work) {
        this.work = work;
    }

    /** A new thread, fixed to the channel's operator. In a forum it has a title; elsewhere it grows from a message. */
    public Created<ChatThread> create(
            Caller caller, UUID channelId, @Nullable UUID parentMessageId, @Nullable String title) {
        return work.write(Needs.thread(caller, null, null), tx -> {
            Gate gate = new Gate(tx, caller);
            return Idempotency.once(tx, caller, ChatThread.class, () -> {
                Channel channel = gate.channel(Action.THREAD_CREATE, channelId).channel();
                List<FieldError> faults = new ArrayList<>(parentFaults(tx, channel, parentMessageId));
                faults.addAll(Names.faults("/title", title));
                if (title == null && channel.kind() == ChannelKind.FORUM) {
                    faults.add(FieldError.of("/title", FieldError.Code.REQUIRED, "A thread in a forum needs a title."));
                }
                Refusal.unlessValid(faults);
                if (parentMessageId != null
                        && tx.rows().threadFrom(parentMessageId).isPresent()) {
                    throw Refusal.of(Refusal.Code.CONFLICT, "This message already has a thread.");
                }
                return gate.journal()
                        .save(ChatThread.opened(
                                tx.newId(),
                                channelId,
                                title == null ? "" : title,
                                parentMessageId,
                                channel.operatorAgentId(),
                                tx.now()));
            });
        });
    }

    /** One that the caller can read. */
    public ChatThread get(Caller caller, UUID id) {
        return new Gate(work.current(), caller).thread(Action.READ, id).thread();
    }

    /** A channel's threads, newest first, the main thread among them. */
    public Page<ChatThread> list(Caller caller, UUID channelId, Page.Request page) {
        View view = work.current();
        new Gate(view, caller).channel(Action.READ, channelId);
        return page.of(view.chat().threads(channelId, page.id(), page.fetch()), ChatThread::id);
    }

    private static List<FieldError> parentFaults(View view, Channel channel, @Nullable UUID parentId) {
        if (channel.kind() == ChannelKind.FORUM) {
            return parentId == null
                    ? List.of()
                    : List.of(FieldError.of(
                            PARENT, FieldError.Code.INVALID, "A thread in a forum grows from no message."));
        }
        if (parentId == null) {
            return List.of(
                    FieldError.of(PARENT, FieldError.Code.REQUIRED, "A thread in this channel grows from a message."));
        }
        return view.rows()
                        .message(parentId)
                        .filter(parent -> parent.threadId().equals(channel.mainThreadId()))
                        .isPresent()
                ? List.of()
                : List.of(FieldError.of(
                        PARENT, FieldError.Code.INVALID, "It must be a message in this channel's main thread."));
    }
}
