package dev.beckon.http.decisions;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.api.routes.DecisionsApi;
import dev.beckon.app.Caller;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Decides on facts that the caller brings. It reads and writes nothing of the server's own. */
public final class DecisionRoutes implements DecisionsApi<Caller> {
    @Override
    public Object decide(Caller caller, JsonNode body) {
        try (JsonParser json = body.traverse()) {
            json.nextToken();
            return Requests.answer(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
