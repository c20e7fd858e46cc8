package dev.beckon.http.threads;

import dev.beckon.api.model.NewDirectMessage;
import dev.beckon.api.model.NewThread;
import dev.beckon.api.routes.ThreadsApi;
import dev.beckon.app.Caller;
import dev.beckon.app.Page;
import dev.beckon.app.directory.Channels;
import dev.beckon.app.directory.Operators;
import dev.beckon.app.threads.Threads;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Threads and direct messages. */
public final class ThreadRoutes implements ThreadsApi<Caller> {
    private final Threads threads;
    private final Channels channels;
    private final Operators operators;

    /** Calls these use cases. */
    public ThreadRoutes(Threads threads, Channels channels, Operators operators) {
        this.threads = threads;
        this.channels = channels;
        this.operators = operators;
    }

    @Override
    public Object listThreads(Caller caller, UUID id, @Nullable String cursor, Integer limit) {
        return threads.list(caller, id, new Page.Request(cursor, limit));
    }

    @Override
    public Object createThread(Caller caller, UUID id, NewThread body) {
        return threads.create(caller, id, body.parentMessageId(), body.title());
    }

    @Override
    public Object getThread(Caller caller, UUID id) {
        return threads.get(caller, id);
    }

    @Override
    public void releaseThread(Caller caller, UUID id) {
        operators.releaseThread(caller, id);
    }

    @Override
    public Object openDirectMessage(Caller caller, NewDirectMessage body) {
        return channels.openDirect(caller, body.participantIds());
    }
}
