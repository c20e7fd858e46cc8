package dev.beckon.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The promise, on real processes under faults: what was acknowledged is never lost, a run is never started twice, and
 * no thread stays stuck. The system properties {@code faults.count}, {@code .messages} and {@code .seed} size it. The
 * seed fixes the order of the faults and the messages, but not the moment at which each fault hits.
 */
class FaultIT {
    private static final int FAULTS = Integer.getInteger("faults.count", Fault.values().length);
    private static final int MESSAGES = Integer.getInteger("faults.messages", 1500);
    private static final long SEED = Long.getLong("faults.seed", 1);

    @TempDir
    static Path folder;

    private static Trial trial;

    @BeforeAll
    static void runUnderFaults() throws IOException, InterruptedException {
        Instant start = Instant.now();
        trial = new Trial(folder, SEED);
        trial.start();
        trial.strike(FAULTS, MESSAGES);
        trial.settle();
        report(Duration.between(start, Instant.now()));
    }

    @AfterAll
    static void stopEverything() throws IOException {
        if (trial != null) {
            trial.close();
        }
    }

    @Test
    void nothingIsLostStartedTwiceOrStuck() {
        assertThat(findingsAfter("select").stream().limit(50)).isEmpty();
    }

    @Test
    void theFaultsMetRealWork() {
        Ledger ledger = trial.ledger;
        assertThat(ledger.counted(Trial.SENT)).isGreaterThanOrEqualTo(MESSAGES);
        assertThat(ledger.finished).hasSizeGreaterThan(MESSAGES / 20);
        assertThat(ledger.abandoned).isNotEmpty();
        assertThat(ledger.counted("requests without an answer")).isPositive();
    }

    @Test
    void theCheckerCatchesAPlantedLoss() {
        Ledger.Told told = trial.ledger.messages.values().iterator().next();

        assertThat(findingsAfter("delete from messages where id = '" + told.id() + "'"))
                .contains("lost: " + told);
    }

    @Test
    void theCheckerCatchesAPlantedDuplicate() {
        assertThat(findingsAfter("""
                with copy as (select to_jsonb(m) as row from messages m where kind = 'text' and client_msg_id is null limit 1)
                insert into messages
                select (jsonb_populate_record(null::messages, row || jsonb_build_object('id', gen_random_uuid()))).* from copy""")).anyMatch(finding -> finding.startsWith("duplicate: "));
    }

    @Test
    void theCheckerCatchesAPlantedSecondStart() {
        Ledger.Taken start = trial.ledger.starts.iterator().next();
        trial.ledger.starts.add(start);
        try {
            assertThat(findingsAfter("select")).contains("started twice: " + start.runId());
        } finally {
            trial.ledger.starts.remove(start);
        }
    }

    @Test
    void theCheckerCatchesAPlantedStuckRun() {
        assertThat(findingsAfter("update runs set state = 'running' where id = (select id from runs limit 1)"))
                .anyMatch(finding -> finding.startsWith("stuck: "));
    }

    /** What the checker finds after a statement, which is then rolled back. */
    private static List<String> findingsAfter(String sql) {
        return trial.postgres.jdbi().withHandle(handle -> {
            handle.begin();
            try {
                handle.execute(sql);
                return Checker.findings(trial.ledger, handle);
            } finally {
                handle.rollback();
            }
        });
    }

    private static void report(Duration took) throws IOException {
        Ledger ledger = trial.ledger;
        Map<String, Object> figures = new LinkedHashMap<>(ledger.tally());
        figures.put("messages acknowledged, with replies", ledger.messages.size());
        figures.put("follow-ups absorbed", ledger.absorbed.size());
        figures.put("runs", trial.postgres.count("select count(*) from runs"));
        figures.put("runs completed", ledger.finished.size());
        figures.put("runs left by a dead agent", ledger.abandoned.size());
        figures.put(
                "runs failed as stale", trial.postgres.count("select count(*) from runs where state_reason = 'stale'"));
        figures.put("events", trial.postgres.count("select seq from head"));
        figures.put("seed", SEED);
        figures.put("seconds", took.toSeconds());
        Files.write(
                Path.of("target", "faults.txt"),
                figures.entrySet().stream()
                        .map(figure -> "%8s  %s".formatted(figure.getValue(), figure.getKey()))
                        .toList());
    }
}
