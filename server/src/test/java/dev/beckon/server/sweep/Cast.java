package dev.beckon.server.sweep;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.client.ApiClient;
import dev.beckon.server.demo.ExampleWorld;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import dev.beckon.server.support.TestServer;
import java.net.URI;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** The example world on an empty instance, with a signed-in client for each {@link Who}. */
final class Cast {
    /** What the instance must be started with. No step-up or lease may lapse by itself on a slow machine. */
    static final Map<String, String> KEYS = Map.of(
            "auth.step_up_max_age",
            "1h",
            "command.autocomplete_timeout",
            "1m",
            "run.lease",
            "1h",
            "agent.invocation_token_ttl",
            "10m",
            "metrics.token",
            Secret.METRICS_TOKEN.mark);

    final ExampleWorld world;
    private final Client anonymous;
    private final Jdbi database;
    private final BiConsumer<Who, Response> observer;
    private final Map<Who, Client> clients = new EnumMap<>(Who.class);
    private final Map<String, Object> ids = new HashMap<>();

    Cast(URI address, Jdbi database, BiConsumer<Who, Response> observer) {
        this.anonymous = new Client(address);
        this.database = database;
        this.observer = observer;
        world = new ExampleWorld(new ApiClient(address), TestServer.PASSWORD);
        Stream.concat(ExampleWorld.PEOPLE.stream(), ExampleWorld.AGENTS.stream())
                .forEach(handle -> ids.put(handle, world.id(handle)));
        ids.put(Who.NOBODY.handle, UUID.randomUUID());
        for (Who who : List.of(Who.STALE, Who.MANAGER, Who.WRITE, Who.READ, Who.DISABLED)) {
            ids.put(
                    who.handle,
                    newPerson(who.handle, who == Who.STALE || who == Who.DISABLED)
                            .get("id"));
        }
        ids.put(
                "app",
                owner().post("/apps")
                        .json("handle", "app", "display_name", "App")
                        .expect(201)
                        .get("id"));
        grantOn(world.id("Support"));
        clients.put(Who.DISABLED, signIn(Who.DISABLED));
        owner().post("/principals/{}/disable", id(Who.DISABLED)).expect(200);
    }

    Object id(Who who) {
        return ids.get(who.handle);
    }

    Client owner() {
        return as(Who.OWNER);
    }

    Client as(Who who) {
        if (!clients.containsKey(who)) {
            clients.put(who, another(who));
        }
        return clients.get(who);
    }

    /** The same caller with a new credential, for a call that ends or changes it. */
    Client another(Who who) {
        return switch (who) {
            case NOBODY -> observed(who);
            case DISABLED -> as(who);
            case O_TOKEN -> issued(who, owner().post("/me/tokens"));
            case M_TOKEN -> issued(who, as(Who.MANAGER).post("/me/tokens"));
            case OPERATOR, AGENT, APP -> issued(who, owner().post("/principals/{}/tokens", id(who)));
            case STALE -> withLapsedStepUp(signIn(who));
            default -> signIn(who);
        };
    }

    /** The id of a new token that this caller holds; of somebody else's if it can hold none. */
    JsonNode newTokenOf(Who who) {
        Request request = who.isProgram()
                ? owner().post("/principals/{}/tokens", id(who))
                : (who == Who.DISABLED || who == Who.NOBODY ? owner() : signIn(who)).post("/me/tokens");
        return request.expect(201).get("id");
    }

    JsonNode newPerson(String handle, boolean isOwner) {
        return owner().post("/users")
                .json(
                        "handle",
                        handle,
                        "display_name",
                        Secret.NAME.mark,
                        "password",
                        TestServer.PASSWORD,
                        "owner",
                        isOwner)
                .expect(201);
    }

    /** Gives each caller on a space what it has on Support. */
    void grantOn(Object space) {
        Map.of(
                        Who.MANAGER,
                        "read",
                        Who.TRIGGER,
                        "trigger",
                        Who.WRITE,
                        "write",
                        Who.READ,
                        "read",
                        Who.AGENT,
                        "write",
                        Who.APP,
                        "write")
                .forEach((who, level) -> owner().post("/grants")
                        .json(
                                "subject_id",
                                id(who),
                                "target_kind",
                                "space",
                                "target_id",
                                space,
                                "level",
                                level,
                                "manage",
                                who == Who.MANAGER)
                        .expect(201));
    }

    private Client signIn(Who who) {
        return issued(
                who, observed(who).post("/auth/sessions").json("handle", who.handle, "password", TestServer.PASSWORD));
    }

    private Client issued(Who who, Request request) {
        return observed(who).as(request.expect(201).get("token").asText());
    }

    private Client observed(Who who) {
        return anonymous.observedBy(response -> observer.accept(who, response));
    }

    /** Moving the clock would end everybody's step-up, so this writes as another node would. */
    private Client withLapsedStepUp(Client session) {
        database.useTransaction(handle -> {
            handle.execute("update head set directory_version = directory_version + 1");
            handle.execute("""
                    update credentials set step_up_until = now() - interval '1 minute'
                    where kind = 'session' and principal_id = ?::uuid
                    """, ((JsonNode) id(Who.STALE)).asText());
        });
        return session;
    }
}
