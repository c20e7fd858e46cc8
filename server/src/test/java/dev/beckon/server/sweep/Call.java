package dev.beckon.server.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.http.document.Operation;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;

/** A request for an operation, apart from who sends it. */
final class Call {
    private final Object[] path;
    private JsonNode body;
    private UnaryOperator<Request> extras = UnaryOperator.identity();
    private boolean spendsCredential;
    private Runnable meanwhile;

    private Call(Object[] path) {
        this.path = path;
    }

    /** With the parameters of the operation's path, in order. */
    static Call to(Object... path) {
        return new Call(path);
    }

    Call json(Object... namesAndValues) {
        return body(Request.object(namesAndValues));
    }

    Call body(JsonNode json) {
        body = json;
        return this;
    }

    /** For headers and the query. */
    Call with(UnaryOperator<Request> more) {
        extras = more;
        return this;
    }

    /** It ends or changes the credential that it comes with, so it gets one of its own. */
    Call spendingItsCredential() {
        spendsCredential = true;
        return this;
    }

    /** For a call that waits for somebody else: this is done again and again until it has its answer. */
    Call meanwhile(Runnable step) {
        meanwhile = step;
        return this;
    }

    Response send(Cast cast, Who who, Operation operation) {
        CompletableFuture<Response> answer = by(cast, who, operation).sendAsync();
        while (meanwhile != null && !answer.isDone()) {
            meanwhile.run();
        }
        return answer.join();
    }

    /** The body, or an empty object if it has none. */
    JsonNode body() {
        return body == null ? Request.object() : body;
    }

    /** The request. Where the operation takes an idempotency key it has one, so that its answer is stored. */
    Request by(Cast cast, Who who, Operation operation) {
        Client client = spendsCredential ? cast.another(who) : cast.as(who);
        Request request = client.request(operation.method(), operation.path().replaceAll("\\{[^}]+}", "{}"), path);
        if (operation.parameter("Idempotency-Key") != null) {
            request.idempotencyKey(UUID.randomUUID().toString());
        }
        return extras.apply(body == null ? request : request.body(body));
    }
}
