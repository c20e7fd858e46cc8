package dev.beckon.http.delivery;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.http.pipeline.Problem;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** The sending side of one socket. Nothing here blocks, and whatever it waits for from the peer has a deadline. */
final class Wire {
    private final Session session;
    private final ObjectMapper json;
    private final Scheduler timers;
    private final Duration patience;
    private final AtomicBoolean open = new AtomicBoolean(true);
    private final CompletableFuture<Void> closing = new CompletableFuture<>();
    private final CompletableFuture<Void> gone = new CompletableFuture<>();
    private volatile Scheduler.@Nullable Task pongDeadline;

    Wire(Session session, ObjectMapper json, Scheduler timers, Duration patience) {
        this.session = session;
        this.json = json;
        this.timers = timers;
        this.patience = patience;
    }

    /** Sends a frame for each item, then runs the action. A peer that does not take them in time is closed. */
    void send(String op, List<?> items, Runnable whenSent) {
        List<String> frames = items.stream().map(item -> frame(op, item)).toList();
        if (!open.get()) {
            return;
        }
        Scheduler.Task deadline = closeUnlessCancelled(patience, CloseCode.SLOW_READER);
        frames.subList(0, frames.size() - 1).forEach(frame -> session.sendText(frame, Callback.NOOP));
        Runnable sent = () -> {
            deadline.cancel();
            whenSent.run();
        };
        session.sendText(frames.get(frames.size() - 1), Callback.from(sent, failure -> {
            deadline.cancel();
            session.disconnect();
        }));
    }

    /** Pings from now on, so that proxies keep the connection and a dead peer is noticed. */
    void pingEvery(Duration interval) {
        timers.schedule(
                () -> {
                    if (open.get()) {
                        if (pongDeadline == null) {
                            pongDeadline = closeUnlessCancelled(patience, CloseCode.SLOW_READER);
                            session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
                        }
                        pingEvery(interval);
                    }
                },
                interval);
    }

    void gotPong() {
        Scheduler.Task deadline = pongDeadline;
        if (deadline != null) {
            deadline.cancel();
            pongDeadline = null;
        }
    }

    Scheduler.Task closeUnlessCancelled(Duration after, CloseCode code) {
        return timers.schedule(() -> close(code, null), after);
    }

    /** Closes once, with the problem in an {@code error} frame before. A peer that reads no more is cut off. */
    void close(CloseCode code, @Nullable Problem problem) {
        if (open.compareAndSet(true, false)) {
            if (problem != null) {
                session.sendText(frame("error", problem), Callback.NOOP);
            }
            session.close(code.number(), code.reason(), Callback.NOOP);
            Scheduler.Task cutOff = timers.schedule(session::disconnect, patience);
            whenGone(cutOff::cancel);
            closing.complete(null);
        }
    }

    /** The connection has ended, for whatever reason. */
    void ended() {
        open.set(false);
        gotPong();
        closing.complete(null);
        gone.complete(null);
    }

    boolean isOpen() {
        return open.get();
    }

    /** Runs the action as soon as nothing more is to be sent. */
    void whenClosing(Runnable action) {
        var unused = closing.thenRun(action);
    }

    /** Runs the action once the connection holds no memory any more. */
    void whenGone(Runnable action) {
        var unused = gone.thenRun(action);
    }

    private String frame(String op, Object data) {
        try {
            return json.writeValueAsString(new Frame(op, data));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private record Frame(String op, Object d) {}
}
