package dev.beckon.server.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.client.ApiClient;
import dev.beckon.server.model.PlainRun.Token;
import dev.beckon.server.model.PlainRun.Work;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import dev.beckon.server.support.TestServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/** What people and agents do with three threads. Each step goes to the server and to the model, which must agree. */
final class Walk {
    final List<PlainThread> threads = new ArrayList<>();
    final List<Work> messages = new ArrayList<>();

    private final TestServer server;
    private final Random random;
    private final PlainRights rights = new PlainRights();
    private final Administration administration;
    private final Map<String, JsonNode> commands = new HashMap<>();

    Walk(TestServer server, long seed) {
        this.server = server;
        random = new Random(seed);
        administration = new Administration(server, rights);
        for (String agent : List.of("lotse", "lotse", "texter")) {
            String channel = agent.equals("lotse") ? "Allgemein" : "Kampagnen";
            JsonNode thread = server.as("owner")
                    .post("/channels/{}/threads", server.id(channel))
                    .json(
                            "parent_message_id",
                            server.say("owner", channel, "A topic").get("id"))
                    .expect(201);
            threads.add(new PlainThread(thread.get("id").asText(), channel, agent, rights));
            for (String name : List.of("model", "control")) {
                commands.computeIfAbsent(
                        agent + name,
                        key -> server.as(agent)
                                .post("/commands")
                                .json("name", name, "description", "An example", "control", name.equals("control"))
                                .expect(201));
            }
        }
    }

    /** Takes a random step, and gives its name; null if that step was not possible. */
    String step() {
        PlainThread thread = any(threads);
        String person = any(Administration.PEOPLE);
        int choice = random.nextInt(100);
        if (choice < 13) {
            String change = choice < 5
                    ? administration.passTime(7 * any(List.of(1, 1, 2, 4, 4, 9)))
                    : administration.change(random, person, thread);
            threads.forEach(PlainThread::tick);
            return change;
        }
        if (choice < 40) {
            return rights.disabled.contains(person)
                    ? null
                    : choice < 34 ? post(person, thread) : invoke(person, thread);
        }
        if (rights.disabled.contains(thread.agent) || thread.runs.isEmpty()) {
            return null;
        }
        if (choice < 57) {
            return poll(thread.agent);
        }
        // Now and then a call comes late, for a run that has ended.
        return operate(thread, random.nextInt(10) == 0 ? any(thread.runs) : thread.runs.get(thread.runs.size() - 1));
    }

    private String post(String person, PlainThread thread) {
        Response answer = administration
                .as(person)
                .post("/threads/{}/messages", thread.id)
                .json("content_md", "@" + thread.agent + " please")
                .send();
        if (rights.readOnly.contains(thread.channel)) {
            answer.expectProblem(403, "channel_read_only");
            return "post refused";
        }
        JsonNode message = answer.expect(201);
        String outcome = message.at("/dispatch/outcome").asText();
        if (thread.takesMessageOf(person)) {
            assertThat(outcome).isEqualTo(thread.active().isPresent() ? "followup" : "invoke");
            Work work = new Work(message.get("id").asText(), person);
            messages.add(work);
            thread.accept(work);
        } else {
            assertThat(outcome).isIn("reject", "none");
        }
        return "post " + outcome;
    }

    private String invoke(String person, PlainThread thread) {
        String kind = any(List.of("model", "model", "control"));
        JsonNode command = commands.get(thread.agent + kind);
        int status = administration
                .as(person)
                .post("/channels/{}/commands/{}/invoke", server.id(thread.channel), command)
                .json("thread_id", thread.id)
                .send()
                .status();
        if (!thread.allows(person) || (kind.equals("model") && thread.active().isPresent())) {
            assertThat(status).isIn(403, 404);
            return "command refused";
        }
        assertThat(status).isEqualTo(202);
        if (kind.equals("model")) {
            thread.accept(new Work(command.get("id").asText(), person));
        }
        return kind + " command";
    }

    /** Polls twice, since a run that the first poll fails can open the next. */
    private String poll(String agent) {
        Map<String, String> tokens = new HashMap<>();
        JsonNode page = null;
        for (int i = 0; i < 2; i++) {
            page = administration
                    .as(agent)
                    .get("/agents/me/consumers/main/events")
                    .query("wait_ms", 0)
                    .query("types", "agent.invocation,agent.followup,command.invoked")
                    .expect(200);
            assertThat(page.get("events")
                            .valueStream()
                            .map(event -> event.get("seq").asLong())
                            .toList())
                    .isSorted();
            for (JsonNode event : page.get("events")) {
                String token = event.get("invocation_token").asText();
                JsonNode claims = requireRight(token);
                if (!event.get("type").asText().equals("command.invoked")) {
                    tokens.put(
                            claims.get("thread_id").asText()
                                    + claims.path("message_id")
                                            .asText(claims.path("command_id").asText()),
                            token);
                }
            }
        }
        boolean acknowledges = random.nextInt(3) == 0;
        for (PlainThread thread :
                threads.stream().filter(it -> it.agent.equals(agent)).toList()) {
            for (Work work : thread.deliver()) {
                assertThat(tokens).containsKey(thread.id + work.sourceId);
                work.token = new Token(tokens.remove(thread.id + work.sourceId), rights.now + PlainThread.TOKEN_TTL);
                work.acknowledged |= acknowledges;
                thread.active().orElseThrow().tokens.add(work.token);
            }
            thread.active().stream()
                    .flatMap(run -> run.offers().stream())
                    .forEach(work -> work.acknowledged |= acknowledges);
        }
        assertThat(tokens).as("tokens for work that is not due").isEmpty();
        if (acknowledges) {
            administration
                    .as(agent)
                    .post("/agents/me/consumers/main/ack")
                    .json("seq", page.get("next_cursor"))
                    .expect(204);
        }
        return acknowledges ? "poll and ack" : "poll";
    }

    private String operate(PlainThread thread, PlainRun run) {
        Client agent = administration.as(thread.agent);
        int choice = random.nextInt(20);
        if (choice < 8 && !run.tokens.isEmpty()) {
            Token token = choice == 0
                    ? any(run.tokens)
                    : run.offers().stream()
                            .map(work -> work.token)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(run.tokens.get(run.tokens.size() - 1));
            return agreed(
                    "start",
                    agent.post("/runs/{}/start", run.id).json("invocation_token", token.text()),
                    thread.start(run, token));
        }
        if (choice < 10 && !run.followUps.isEmpty()) {
            Work followUp = any(run.followUps);
            return agreed(
                    "absorb",
                    agent.post("/runs/{}/followups/{}/absorb", run.id, followUp.sourceId),
                    thread.absorb(run, followUp));
        }
        return switch (choice) {
            case 10, 11 -> agreed("heartbeat", agent.post("/runs/{}/heartbeat", run.id), thread.heartbeat(run));
            case 12, 13 -> agreed("await-input", agent.post("/runs/{}/await-input", run.id), thread.awaitInput(run));
            case 14, 15 -> agreed("cancel", server.as("owner").post("/runs/{}/cancel", run.id), thread.cancel(run));
            case 16 -> renew(agent, thread, run);
            case 17, 18, 19 -> {
                String state = any(List.of("completed", "completed", "failed", "cancelled"));
                yield agreed(
                        "finish",
                        agent.post("/runs/{}/finish", run.id).json("state", state, "reason", "gave_up"),
                        thread.finish(run, state, "gave_up"));
            }
            default -> null;
        };
    }

    private String renew(Client agent, PlainThread thread, PlainRun run) {
        int status = thread.renew(run);
        JsonNode answer = agent.post("/runs/{}/invocation-token", run.id).expect(status);
        if (status == 200) {
            Token token = new Token(answer.get("invocation_token").asText(), rights.now + PlainThread.TOKEN_TTL);
            requireRight(token.text());
            run.tokens.add(token);
            run.cause.token = token;
        }
        return "renew " + status;
    }

    /** No token for someone who lacks the right at this moment. Gives its claims. */
    private JsonNode requireRight(String token) {
        try {
            JsonNode claims = ApiClient.JSON.readTree(Base64.getUrlDecoder().decode(token.split("\\.", -1)[1]));
            assertThat(threads)
                    .as("a thread in which %s is allowed", claims)
                    .anyMatch(thread -> thread.id.equals(claims.get("thread_id").asText())
                            && Administration.PEOPLE.stream()
                                    .anyMatch(person -> server.id(person)
                                                    .toString()
                                                    .equals(claims.get("sub").asText())
                                            && thread.allows(person)));
            return claims;
        } catch (IOException garbled) {
            throw new UncheckedIOException(garbled);
        }
    }

    private static String agreed(String name, Request request, int status) {
        request.expect(status);
        return name + " " + status;
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
