package dev.beckon.server.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.server.support.TestServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;

/**
 * Random posts, commands, starts, finishes, cancels, revocations and clock steps, against a node and against a plain
 * model of the rules. {@code -Dmodel.seeds=N} walks further, and {@code -Dmodel.first=S} begins at another seed.
 */
class ModelTest {
    private static final int FIRST = Integer.getInteger("model.first", 1);
    private static final int SEEDS = Integer.getInteger("model.seeds", 3);
    private static final int STEPS = 500;
    private static final String ACTIVE = "state in ('queued', 'running', 'waiting_input')";

    private final Set<String> met = new TreeSet<>();
    private long head;

    @Test
    void afterEveryStepTheServerIsWhereTheModelIs() {
        IntStream.range(FIRST, FIRST + SEEDS).forEach(this::walk);

        assertThat(met)
                .as("what the walks have met")
                .contains(
                        "post invoke",
                        "post followup",
                        "post reject",
                        "model command",
                        "control command",
                        "command refused",
                        "start 200",
                        "start 403",
                        "start 409",
                        "absorb 200",
                        "await-input 200",
                        "poll and ack",
                        "done",
                        "followup_delivered",
                        "failed stale",
                        "failed agent_unavailable",
                        "failed access_revoked",
                        "cancelled user_cancelled",
                        "cancelled cancel_timeout");
    }

    private void walk(int seed) {
        List<String> steps = new ArrayList<>();
        head = 0;
        try (TestServer server = TestServer.start(
                        // Only the test's own ticks enforce deadlines, so a seed always takes the same way.
                        "run.check_interval=1h",
                        "auth.step_up_max_age=30d",
                        "agent.invocation_token_ttl=" + PlainThread.TOKEN_TTL + "m",
                        "agent.cancel_grace=" + PlainThread.CANCEL_GRACE + "m",
                        "run.lease=" + PlainThread.LEASE + "m",
                        "run.max_duration=" + PlainThread.MAX_DURATION + "m",
                        "run.queued_max_age=" + PlainThread.QUEUED_MAX_AGE + "m",
                        "run.max_followups=" + PlainThread.MAX_FOLLOWUPS);
                Handle database = server.jdbi().open()) {
            Walk walk = new Walk(server, seed);
            while (steps.size() < STEPS) {
                String step = walk.step();
                if (step != null) {
                    steps.add(step);
                    checkThePromise(database);
                    compare(walk, database);
                }
            }
            met.addAll(steps);
            walk.messages.forEach(message -> met.add(message.shows));
        } catch (AssertionError failed) {
            throw new AssertionError(
                    "Seed " + seed + ", " + steps.size() + " steps, the last "
                            + steps.subList(Math.max(0, steps.size() - 8), steps.size()) + ": " + failed.getMessage(),
                    failed);
        }
    }

    /** These hold whatever the model says. */
    private void checkThePromise(Handle database) {
        assertThat(texts(database, "select thread_id from runs where " + ACTIVE))
                .as("threads with an active run")
                .doesNotHaveDuplicates();
        assertThat(texts(database, """
                select m.id from messages m
                where outcome in ('invoke', 'followup')
                  and trigger_state not in ('done', 'followup_delivered')
                  and not (trigger_state in ('failed', 'cancelled') and trigger_state_reason is not null)
                  and not exists (select from runs r where r.id = m.run_id and %s
                                  and (source_id = m.id or strpos(follow_ups::text, m.id::text) > 0))""".formatted(ACTIVE)))
                .as("accepted messages that are in no active run, wait for none, and have not ended")
                .isEmpty();
        long before = head;
        head = database.select("select seq from head").mapTo(Long.class).one();
        assertThat(head).isGreaterThanOrEqualTo(before);
        assertThat(texts(database, "select count(*) || ' ' || max(seq) from events"))
                .containsExactly(head + " " + head);
    }

    private static void compare(Walk walk, Handle database) {
        List<Map<String, Object>> stored =
                database.select("""
                select id::text, thread_id::text,
                       concat_ws(' ', source_id, state, state_reason, case when %s then cancel_reason end) as shows
                from runs order by invocation_seq""".formatted(ACTIVE)).mapToMap().list();
        for (PlainThread thread : walk.threads) {
            List<Map<String, Object>> runs = stored.stream()
                    .filter(run -> run.get("thread_id").equals(thread.id))
                    .toList();
            assertThat(runs.stream().map(run -> run.get("shows")).toList())
                    .as("runs")
                    .isEqualTo(thread.runs.stream().map(ModelTest::shown).toList());
            IntStream.range(0, runs.size())
                    .forEach(i -> thread.runs.get(i).id = (String) runs.get(i).get("id"));
        }
        assertThat(texts(database, """
                select concat_ws(' ', trigger_state, trigger_state_reason) from messages
                where outcome in ('invoke', 'followup') order by seq"""))
                .as("trigger states")
                .containsExactlyElementsOf(
                        walk.messages.stream().map(message -> message.shows).toList());
    }

    private static String shown(PlainRun run) {
        return Stream.of(run.cause.sourceId, run.state, run.isActive() ? run.stopReason : run.reason)
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
    }

    private static List<String> texts(Handle database, String query) {
        return database.select(query).mapTo(String.class).list();
    }
}
