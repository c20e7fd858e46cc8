package dev.beckon.server.model;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** The owner's changes of rights, and the clock, on the server and in the model alike. */
final class Administration {
    static final List<String> PEOPLE = List.of("alex", "sam");

    private final TestServer server;
    private final PlainRights rights;
    private final Client owner;
    private final Map<String, Client> clients = new HashMap<>();
    private final Map<List<String>, JsonNode> grants = new HashMap<>();
    private final Deque<Runnable> undo = new ArrayDeque<>();

    Administration(TestServer server, PlainRights rights) {
        this.server = server;
        this.rights = rights;
        owner = server.as("owner");
        Stream.of("G-1", "G-2")
                .forEach(grant -> owner.delete("/grants/{}", server.id(grant)).expect(204));
        owner.post("/grants")
                .json("everyone", true, "target_kind", "instance", "level", "write")
                .expect(201);
        for (String person : PEOPLE) {
            Stream.of("Allgemein", "Kampagnen").forEach(channel -> grant(List.of(person, channel), 1_000_000));
        }
    }

    Client as(String handle) {
        return clients.computeIfAbsent(handle, server::as);
    }

    String passTime(int minutes) {
        rights.now += minutes;
        server.advance(Duration.ofMinutes(minutes));
        return "clock";
    }

    /** Takes a right away, or gives the oldest one back; the more are gone, the likelier that is. */
    String change(Random random, String person, PlainThread thread) {
        String name = random.nextInt(4) < 2 * undo.size() ? "give back" : any(random);
        List<String> key = List.of(person, thread.channel);
        switch (name) {
            case "give back" -> undo.remove().run();
            case "revoke", "let expire" -> {
                grant(key, name.equals("revoke") ? 0 : 4);
                undo.add(() -> grant(key, 1_000_000));
            }
            case "freeze" -> {
                freeze(thread.channel, true);
                undo.add(() -> freeze(thread.channel, false));
            }
            default -> {
                String handle = name.equals("disable person") ? person : thread.agent;
                owner.post("/principals/{}/disable", server.id(handle)).expect(200);
                rights.disabled.add(handle);
                undo.add(() -> enable(handle));
            }
        }
        server.advance(Duration.ZERO);
        return name;
    }

    private static String any(Random random) {
        List<String> changes = List.of("revoke", "revoke", "let expire", "freeze", "disable person", "disable agent");
        return changes.get(random.nextInt(changes.size()));
    }

    /** Replaces the grant by one that lasts this long. */
    private void grant(List<String> key, int minutes) {
        Optional.ofNullable(grants.remove(key))
                .ifPresent(old -> owner.delete("/grants/{}", old).expect(204));
        rights.triggerUntil.put(key, rights.now + minutes);
        if (minutes > 0) {
            grants.put(
                    key,
                    owner.post("/grants")
                            .json(
                                    "subject_id",
                                    server.id(key.get(0)),
                                    "target_kind",
                                    "channel",
                                    "target_id",
                                    server.id(key.get(1)),
                                    "level",
                                    "trigger",
                                    "expires_at",
                                    server.now().plus(Duration.ofMinutes(minutes)))
                            .expect(201));
        }
    }

    private void freeze(String channel, boolean readOnly) {
        owner.put("/channels/{}/read-only", server.id(channel))
                .json("read_only", readOnly)
                .expect(200);
        rights.readOnly.remove(channel);
        if (readOnly) {
            rights.readOnly.add(channel);
        }
    }

    private void enable(String handle) {
        owner.post("/principals/{}/enable", server.id(handle)).expect(200);
        rights.disabled.remove(handle);
        clients.put(
                handle,
                PEOPLE.contains(handle)
                        ? server.signIn(handle)
                        : owner.as(owner.post("/principals/{}/tokens", server.id(handle))
                                .expect(201)
                                .get("token")
                                .asText()));
    }
}
