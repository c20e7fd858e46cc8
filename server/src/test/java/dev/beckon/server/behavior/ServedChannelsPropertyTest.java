package dev.beckon.server.behavior;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import dev.beckon.server.support.TestServer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import net.jqwik.api.statistics.Statistics;

class ServedChannelsPropertyTest {
    private TestServer server;
    private Client owner;
    private int agentsMade;

    @BeforeProperty
    void start() {
        server = TestServer.start("auth.step_up_max_age=1h");
        owner = server.as("owner");
    }

    @AfterProperty
    void stop() {
        server.close();
    }

    @Property(tries = 12, seed = "3", shrinking = ShrinkingMode.OFF)
    void theListIsTheLiveChannelsOnWhichTheSingleCheckAllows(@ForAll @Size(25) List<@From("steps") Step> steps) {
        List<JsonNode> agents = List.of(newAgent(), newAgent());
        List<JsonNode> spaces = List.of(newSpace(), newSpace());
        List<JsonNode> channels = new ArrayList<>(List.of(newChannel(spaces.get(0))));
        for (Step step : steps) {
            JsonNode agent = step.pick(agents, step.agent());
            JsonNode space = step.pick(spaces, step.place());
            JsonNode channel = step.pick(channels, step.place());
            Request change = switch (step.change()) {
                case NEW_CHANNEL -> owner.post("/spaces/{}/channels", space).json("name", "C" + channels.size());
                case OPERATE_SPACE -> owner.put("/spaces/{}/operator", space).json("agent_id", agent.get("id"));
                case LEAVE_SPACE -> owner.put("/spaces/{}/operator", space).json();
                case OPERATE_CHANNEL ->
                    owner.put("/channels/{}/operator", channel).json("mode", "agent", "agent_id", agent.get("id"));
                case INHERIT -> owner.put("/channels/{}/operator", channel).json("mode", "inherit");
                case NONE -> owner.put("/channels/{}/operator", channel).json("mode", "none");
                case GRANT ->
                    owner.post("/grants")
                            .json(
                                    "subject_id",
                                    agent.get("id"),
                                    "target_kind",
                                    "space",
                                    "target_id",
                                    space.get("id"),
                                    "level",
                                    "write");
                case ARCHIVE_CHANNEL -> owner.post("/channels/{}/archive", channel);
                case ARCHIVE_SPACE -> owner.post("/spaces/{}/archive", space);
            };
            Response answer = change.send();
            assertThat(answer.status()).as("%s", answer).isIn(200, 201, 409);
            if (step.change() == Change.NEW_CHANNEL && answer.status() == 201) {
                channels.add(answer.json());
            }
        }

        for (JsonNode agent : agents) {
            Client client = owner.as(owner.post("/principals/{}/tokens", agent)
                    .expect(201)
                    .get("token")
                    .asText());
            List<JsonNode> allowed = channels.stream()
                    .filter(channel -> !owner.get("/channels/{}", channel)
                            .expect(200)
                            .get("archived")
                            .asBoolean())
                    .map(channel ->
                            client.get("/agents/me/channels/{}/config", channel).send())
                    .filter(single -> single.status() == 200)
                    .map(Response::json)
                    .sorted(Comparator.comparing(
                            config -> config.get("channel_id").asText()))
                    .toList();
            assertThat(client.get("/agents/me/channels").expect(200).get("items"))
                    .containsExactlyElementsOf(allowed);
            Statistics.collect(allowed.isEmpty());
        }
        Statistics.coverage(tries -> tries.check(false).count(count -> count >= 6));
    }

    @Provide
    Arbitrary<Step> steps() {
        Arbitrary<Change> changes = Arbitraries.frequency(Stream.of(Change.values())
                .map(change -> Tuple.of(change.weight, change))
                .toList());
        Arbitrary<Integer> index = Arbitraries.of(IntStream.range(0, 12).boxed().toList());
        return Combinators.combine(changes, index, index).as(Step::new).withoutEdgeCases();
    }

    private JsonNode newAgent() {
        return owner.post("/agents")
                .json("handle", "agent" + agentsMade++, "display_name", "Agent")
                .expect(201);
    }

    private JsonNode newSpace() {
        return owner.post("/spaces").json("name", "Space").expect(201);
    }

    private JsonNode newChannel(JsonNode space) {
        return owner.post("/spaces/{}/channels", space).json("name", "First").expect(201);
    }

    record Step(Change change, int place, int agent) {
        JsonNode pick(List<JsonNode> among, int index) {
            return among.get(index % among.size());
        }
    }

    enum Change {
        NEW_CHANNEL(12),
        OPERATE_SPACE(6),
        LEAVE_SPACE(2),
        OPERATE_CHANNEL(6),
        INHERIT(3),
        NONE(3),
        GRANT(3),
        ARCHIVE_CHANNEL(2),
        ARCHIVE_SPACE(1);

        final int weight;

        Change(int weight) {
            this.weight = weight;
        }
    }
}
