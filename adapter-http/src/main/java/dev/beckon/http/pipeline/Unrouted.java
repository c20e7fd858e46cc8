package dev.beckon.http.pipeline;

import dev.beckon.app.Refusal;
import dev.beckon.app.Refusal.Code;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.nio.ByteBuffer;
import java.util.UUID;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Answers with a problem where Javalin or Jetty would show a page: no such route, or no valid HTTP. */
final class Unrouted {
    private final Answers answers;

    Unrouted(Answers answers) {
        this.answers = answers;
    }

    void addTo(JavalinConfig config) {
        config.http.prefer405over404 = true;
        config.routes.exception(HttpResponseException.class, this::noRoute);
        config.routes.exception(
                Exception.class, (failure, context) -> answers.fail(context, failure, CorrelationIds.next()));
        config.jetty.modifyServer(server -> server.setErrorHandler(this::noHttp));
        config.jetty.modifyServletContextHandler(servlets -> servlets.setErrorHandler(this::noHttp));
    }

    private void noRoute(HttpResponseException failure, Context context) {
        Refusal refusal = Refusal.of(Code.NOT_FOUND, "There is no such route. /openapi.yaml lists them all.");
        if (failure.getStatus() == HttpStatus.METHOD_NOT_ALLOWED_405) {
            String allowed = String.join(", ", failure.getDetails().values());
            context.header("Allow", allowed);
            refusal = Refusal.of(Code.METHOD_NOT_ALLOWED, "This route takes " + allowed + ".");
        }
        answers.fail(context, refusal, CorrelationIds.next());
    }

    private boolean noHttp(Request request, Response response, Callback callback) {
        int status = response.getStatus();
        Refusal refusal = switch (status) {
            case HttpStatus.NOT_FOUND_404 -> Refusal.notFound();
            case HttpStatus.URI_TOO_LONG_414, HttpStatus.REQUEST_HEADER_FIELDS_TOO_LARGE_431 ->
                Refusal.of(Code.PAYLOAD_TOO_LARGE, "The request's address and headers are too long.");
            case HttpStatus.INTERNAL_SERVER_ERROR_500 -> Refusal.of(Code.INTERNAL_ERROR, "The server failed.");
            case HttpStatus.SERVICE_UNAVAILABLE_503 -> Pipeline.stopping();
            default -> Refusal.of(Code.MALFORMED_REQUEST, "The request is not valid HTTP.");
        };
        UUID correlationId = CorrelationIds.next();
        Verbatim body = answers.toJson(Problem.MEDIA_TYPE, Problem.of(status, refusal, correlationId));
        if (refusal.code() == Code.UNAVAILABLE) {
            response.getHeaders().put("Retry-After", "1");
        }
        response.getHeaders().put("Content-Type", body.mediaType());
        response.getHeaders().put(CorrelationIds.HEADER, correlationId.toString());
        response.write(true, ByteBuffer.wrap(body.bytes()), callback);
        return true;
    }
}
