package dev.beckon.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.document.Operation;
import dev.beckon.http.document.Parameter;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Requests for every operation of the document, about things that exist. Administrative changes aim at things made for
 * them, so that they do not take away the callers' credentials or channels.
 */
final class GeneratedRequests {
    private static final Set<String> END_A_CREDENTIAL = Set.of("signOut", "changePassword");

    private final SmallHeap server;
    private final Map<String, List<String>> inUse = new HashMap<>();
    private final Map<String, List<String>> spare = new HashMap<>();

    GeneratedRequests(SmallHeap server) {
        this.server = server;
        Client owner = server.as("owner");
        UUID thread = server.world.mainThread("Eskalation");
        add(inUse, "channels", server.world.id("Eskalation"), server.world.id("Projekt-A"));
        add(inUse, "principals", server.world.id("alex"), server.world.id("lotse"));
        add(inUse, "threads", thread);
        for (int i = 0; i < 6; i++) {
            JsonNode message = server.as("alex")
                    .post("/threads/{}/messages", thread)
                    .json("content_md", "@lotse hi")
                    .expect(201);
            add(inUse, "messages", message.get("id").asText());
            add(inUse, "threads", message.at("/dispatch/thread_id").asText());
            add(inUse, "runs", message.at("/dispatch/run_id").asText());
            String space = made("spaces", owner.post("/spaces").json("name", "Spare " + i));
            made("channels", owner.post("/spaces/{}/channels", space).json("name", "Spare"));
            String agent = made("agents", owner.post("/agents").json("handle", "agent" + i, "display_name", "Spare"));
            String user = made(
                    "users",
                    owner.post("/users").json("handle", "user" + i, "display_name", "Spare", "password", "a password"));
            add(spare, "principals", agent, user);
            made("tokens", owner.post("/principals/{}/tokens", agent));
            made("grants", owner.post("/grants").json("subject_id", user, "target_kind", "instance", "level", "read"));
        }
        Client lotse = server.as("lotse");
        for (JsonNode event : lotse.get("/agents/me/consumers/main/events?types=agent.invocation&limit=4")
                .expect(200)
                .get("events")) {
            lotse.post("/runs/{}/start", event.at("/payload/run_id"))
                    .json("invocation_token", event.get("invocation_token"))
                    .expect(200);
        }
    }

    Arbitrary<Made> all() {
        return Arbitraries.oneOf(
                ApiDocument.INSTANCE.operations().stream().map(this::of).toList());
    }

    private Arbitrary<Made> of(Operation operation) {
        boolean changes = "admin".equals(operation.rateClass());
        Map<String, List<String>> things = changes ? spare : inUse;
        Arbitrary<String> anyId =
                Arbitraries.of(things.values().stream().flatMap(List::stream).toList());
        SchemaValues values = new SchemaValues(anyId);
        List<Arbitrary<JsonNode>> parts = new ArrayList<>();
        for (int i = 0; i < operation.parameters().size(); i++) {
            Parameter parameter = operation.parameters().get(i);
            String schema = ApiDocument.INSTANCE.follow(operation.pointer() + "/parameters/" + i) + "/schema";
            String kind = operation.path().replaceFirst(".*/(\\w+)/\\{" + parameter.name() + "}.*", "$1");
            SchemaValues source =
                    things.containsKey(kind) ? new SchemaValues(Arbitraries.of(things.get(kind))) : values;
            parts.add(source.of(schema).injectNull(parameter.required() ? 0 : 0.7));
        }
        parts.add(
                operation.body() == null
                        ? Arbitraries.just(MissingNode.getInstance())
                        : values.of(operation.pointer() + "/requestBody/content/application~1json/schema"));
        return Combinators.combine(
                        callers(operation, changes), Combinators.combine(parts).as(chosen -> chosen))
                .as((handle, chosen) -> new Made(server.as(handle), operation, chosen));
    }

    private static Arbitrary<String> callers(Operation operation, boolean changes) {
        if (END_A_CREDENTIAL.contains(operation.id())) {
            return Arbitraries.just("robin");
        }
        String likely = changes ? "owner" : "agent_runtime".equals(operation.rateClass()) ? "lotse" : "alex";
        return Arbitraries.of(likely, "owner", "lotse").flatMap(other -> Arbitraries.of(likely, other));
    }

    private String made(String kind, Request request) {
        String id = request.expect(201).get("id").asText();
        add(spare, kind, id);
        return id;
    }

    private static void add(Map<String, List<String>> things, String kind, Object... ids) {
        for (Object id : ids) {
            things.computeIfAbsent(kind, key -> new ArrayList<>()).add(id.toString());
        }
    }

    /** A value or null for each of the operation's parameters, and then the body. */
    record Made(Client client, Operation operation, List<JsonNode> values) {
        Response send() {
            String path = operation.path();
            Map<String, String> headers = new HashMap<>();
            List<String> query = new ArrayList<>();
            for (int i = 0; i < operation.parameters().size(); i++) {
                Parameter parameter = operation.parameters().get(i);
                String name = parameter.name();
                if (values.get(i) != null && !name.equals("wait_ms")) {
                    String text = encoded(values.get(i));
                    switch (parameter.place()) {
                        case PATH -> path = path.replace("{" + name + "}", text.isEmpty() ? "-" : text);
                        case QUERY -> query.add(name + "=" + text);
                        case HEADER ->
                            headers.put(name, name.equals("If-Match") ? "\"" + (text.length() % 3) + "\"" : text);
                    }
                }
            }
            Request request =
                    client.request(operation.method(), query.isEmpty() ? path : path + "?" + String.join("&", query));
            headers.forEach(request::header);
            JsonNode body = values.get(values.size() - 1);
            return (body.isMissingNode() ? request : request.body(body)).send();
        }

        private static String encoded(JsonNode value) {
            String text = value.isArray()
                    ? value.valueStream().map(JsonNode::asText).collect(Collectors.joining(","))
                    : value.asText();
            return URLEncoder.encode(text, UTF_8);
        }

        @Override
        public String toString() {
            return operation.id() + " " + values;
        }
    }
}
