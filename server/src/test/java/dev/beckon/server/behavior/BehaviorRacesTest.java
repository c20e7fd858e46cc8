package dev.beckon.server.behavior;

import static dev.beckon.server.support.Moves.each;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Odd rounds race on one node, and even rounds across two. */
class BehaviorRacesTest extends Support {
    private static final int ROUNDS = 12;

    private final List<Client> rivals = List.of(owner.at(server.addNode()), owner);

    @AutoClose("shutdownNow")
    private final ExecutorService threads = Executors.newFixedThreadPool(2);

    @Test
    void ofTwoChangesToOneVersionExactlyOneWins() throws Exception {
        for (int round = 1; round <= ROUNDS; round++) {
            long before = head();

            List<Response> answers = race(
                    put(owner, round, "prompt", "First " + round),
                    put(rivals.get(round % 2), round, "prompt", "Second " + round));

            answers.sort(Comparator.comparing(Response::status));
            assertThat(answers.get(0).expect(200)).isEqualTo(stored());
            assertThat(answers.get(1).expect(412).get("current")).isEqualTo(stored());
            assertThat(stored().get("settings_version").asInt()).isEqualTo(round + 1);
            assertThat(each(eventsAfter(before, lotse), "/type"))
                    .containsExactly("channel.settings_changed", "agent.config_changed");
        }
    }

    @Test
    void aChangeBesideANewOperatorNamesTheAgentThatIsEffectiveAtItsPosition() throws Exception {
        List<UUID> agents = List.of(server.id("lotse"), server.id("texter"), server.id("runner"));
        for (int round = 1; round <= ROUNDS; round++) {
            UUID former = agents.get((round - 1) % 3);
            UUID next = agents.get(round % 3);
            long before = head();

            race(
                            put(owner, round, "prompt", "Round " + round),
                            rivals.get(round % 2)
                                    .put("/spaces/{}/operator", server.id("Support"))
                                    .json("agent_id", next))
                    .forEach(answer -> answer.expect(200));

            String position = "select seq from events where seq > ? and channel_id = ? and type = ?";
            long handedOver = server.count(position, before, allgemein, "channel.updated");
            long told = server.count(position, before, allgemein, "agent.config_changed");
            assertThat(server.count(
                            "select count(*) from events where seq = ? and audience_id = ?",
                            told,
                            told < handedOver ? former : next))
                    .isOne();
        }
    }

    private List<Response> race(Request... requests) throws Exception {
        CyclicBarrier barrier = new CyclicBarrier(requests.length);
        List<Future<Response>> racers = Stream.of(requests)
                .map(request -> threads.submit(() -> {
                    barrier.await();
                    return request.send();
                }))
                .toList();
        List<Response> answers = new ArrayList<>();
        for (Future<Response> racer : racers) {
            answers.add(racer.get());
        }
        return answers;
    }
}
