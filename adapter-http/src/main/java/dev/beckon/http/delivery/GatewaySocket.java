package dev.beckon.http.delivery;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.api.model.Identify;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.Settings;
import dev.beckon.app.delivery.Subscription;
import dev.beckon.app.model.PrincipalRef;
import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.document.Binding;
import dev.beckon.http.document.Shape;
import dev.beckon.http.document.StrictJson;
import dev.beckon.http.pipeline.CorrelationIds;
import dev.beckon.http.pipeline.Problem;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;

/**
 * One socket's conversation: {@code identify}, {@code ready}, then {@code dispatch} and {@code ack}. It asks for a page
 * of events only when the one before has left, so a slow reader holds one page. Every refusal closes the socket.
 *
 * <p>It is public only because Jetty looks its methods up.
 */
public final class GatewaySocket implements Session.Listener.AutoDemanding {
    private static final Shape CLIENT_FRAME = ApiDocument.INSTANCE.shape("/components/schemas/ClientFrame");

    private final UUID correlationId = CorrelationIds.next();
    private final Gateway gateway;
    private final Settings settings;
    private final ObjectMapper json;
    private final Scheduler timers;
    private volatile @Nullable Wire wire;
    private volatile Scheduler.Task identifyDeadline = () -> false;
    private volatile @Nullable Subscription subscription;

    GatewaySocket(Gateway gateway, Settings settings, ObjectMapper json, Scheduler timers) {
        this.gateway = gateway;
        this.settings = settings;
        this.json = json;
        this.timers = timers;
    }

    @Override
    public void onWebSocketOpen(Session session) {
        Wire opened = new Wire(session, json, timers, settings.get(Gateway.READ_TIMEOUT));
        wire = opened;
        identifyDeadline =
                opened.closeUnlessCancelled(settings.get(Gateway.IDENTIFY_TIMEOUT), CloseCode.NOT_IDENTIFIED);
        opened.whenClosing(identifyDeadline::cancel);
    }

    @Override
    public void onWebSocketText(String text) {
        if (!wire().isOpen()) {
            return;
        }
        MDC.put(CorrelationIds.LOG_KEY, correlationId.toString());
        try {
            JsonNode frame = StrictJson.read(text);
            Refusal.unlessValid(CLIENT_FRAME.faults("", frame));
            receive(frame.get("op").asText(), frame.get("d"));
        } catch (RuntimeException failure) {
            fail(failure);
        } finally {
            MDC.remove(CorrelationIds.LOG_KEY);
        }
    }

    @Override
    public void onWebSocketBinary(ByteBuffer payload, Callback callback) {
        fail(Refusal.of(Refusal.Code.MALFORMED_REQUEST, "Send JSON in text frames."));
        callback.succeed();
    }

    @Override
    public void onWebSocketPong(ByteBuffer payload) {
        wire().gotPong();
    }

    @Override
    public void onWebSocketError(Throwable failure) {
        // A broken connection or frame is the peer's doing. Jetty closes the socket next.
    }

    @Override
    public void onWebSocketClose(int code, String reason, Callback callback) {
        if (wire != null) {
            wire.ended();
        }
        callback.succeed();
    }

    private void receive(String op, JsonNode data) {
        Subscription current = subscription;
        if (op.equals("identify")) {
            if (current != null) {
                throw Refusal.of(Refusal.Code.CONFLICT, "This socket is already identified.");
            }
            identify(data);
        } else if (current == null) {
            wire().close(CloseCode.NOT_IDENTIFIED, null);
        } else {
            current.ack(data.get("seq").asLong());
        }
    }

    private void identify(JsonNode data) {
        identifyDeadline.cancel();
        Gateway.Admitted admitted = gateway.admit(Binding.bind(json, "/d", data, Identify.class), correlationId);
        Subscription opened = admitted.subscription();
        subscription = opened;
        wire().whenClosing(opened::close);
        wire().whenGone(admitted.release());
        wire().pingEvery(settings.get(Gateway.PING_INTERVAL));
        wire().send("ready", List.of(new Ready(opened.principal(), opened.headSeq())), () -> pull(opened));
        // A revocation must not wait for a reader that is behind.
        var unused = opened.ended().exceptionally(this::fail);
    }

    private void pull(Subscription from) {
        var unused = from.next()
                .thenAccept(page -> wire().send("dispatch", page.events(), () -> pull(from)))
                .exceptionally(this::fail);
    }

    private @Nullable Void fail(Throwable failure) {
        if (wire().isOpen()) {
            Problem problem = Problem.of(failure, correlationId);
            wire().close(CloseCode.of(problem, subscription != null), problem);
        }
        return null;
    }

    private Wire wire() {
        return Objects.requireNonNull(wire);
    }

    private record Ready(PrincipalRef principal, long headSeq) {}
}
