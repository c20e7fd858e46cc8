package dev.beckon.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The jar serving a database of its own, with rooms that each have a channel, a person and an agent. */
final class Stage implements AutoCloseable {
    static final int ROOMS = 32;
    private static final String PASSWORD = "bench password";

    final String url;
    final List<Room> rooms = new ArrayList<>();
    final Client owner;
    final JsonNode space;
    Lab.Server server;

    private final Lab lab;

    Stage(Lab lab, String heap) {
        this.lab = lab;
        this.url = lab.newDatabase();
        this.server = node(heap);
        Client anybody = new Client(URI.create("http://127.0.0.1:" + server.port()));
        this.owner = signIn(anybody, "owner");
        this.space = owner.post("/spaces").json("name", "Bench").expect(201);
        for (int i = 0; i < ROOMS; i++) {
            JsonNode person = owner.post("/users")
                    .json("handle", "alex" + i, "display_name", "Alex", "password", PASSWORD)
                    .expect(201);
            JsonNode agent = owner.post("/agents")
                    .json("handle", "lotse" + i, "display_name", "Lotse")
                    .expect(201);
            JsonNode channel = owner.post("/spaces/{}/channels", space)
                    .json("name", "Room " + i)
                    .expect(201);
            owner.put("/channels/{}/operator", channel)
                    .json("mode", "agent", "agent_id", agent.get("id"))
                    .expect(200);
            grant(person.get("id").asText(), channel.get("id").asText());
            rooms.add(new Room(
                    channel.get("id").asText(),
                    channel.get("main_thread_id").asText(),
                    person.get("id").asText(),
                    signIn(anybody, "alex" + i).token(),
                    agent.get("id").asText(),
                    "lotse" + i,
                    owner.post("/principals/{}/tokens", agent)
                            .expect(201)
                            .get("token")
                            .asText()));
        }
    }

    /** A further node. Rate limits are off, since each sender is far faster than a person. */
    Lab.Server node(String heap) {
        return lab.launch(
                heap,
                Map.of(
                        "BECKON_DATABASE_URL",
                        url,
                        "BECKON_OWNER_PASSWORD",
                        PASSWORD,
                        "BECKON_LOG_LEVEL",
                        "warn",
                        "BECKON_RATELIMIT_ENABLED",
                        "false",
                        "BECKON_RUN_LEASE",
                        "1h",
                        "BECKON_AUTH_STEP_UP_MAX_AGE",
                        "1d",
                        "BECKON_AGENT_INVOCATION_TOKEN_TTL",
                        "1h"),
                "-jar",
                "target/beckon.jar",
                "serve",
                "--port",
                "0");
    }

    void grant(String personId, String channelId) {
        owner.post("/grants")
                .json("subject_id", personId, "target_kind", "channel", "target_id", channelId, "level", "trigger")
                .expect(201);
    }

    long count(String query) {
        return Lab.jdbi(url)
                .withHandle(handle -> handle.select(query).mapTo(Long.class).one());
    }

    void sql(String script) {
        Lab.jdbi(url).useHandle(handle -> handle.createScript(script).executeAsSeparateStatements());
    }

    @Override
    public void close() {
        server.close();
        // So that vacuuming its rows costs the next job nothing.
        sql("truncate messages, events, runs, threads");
    }

    private static Client signIn(Client anybody, String handle) {
        return anybody.as(anybody.post("/auth/sessions")
                .json("handle", handle, "password", PASSWORD)
                .expect(201)
                .get("token")
                .asText());
    }

    record Room(
            String channelId,
            String threadId,
            String personId,
            String personToken,
            String agentId,
            String handle,
            String agentToken) {}
}
