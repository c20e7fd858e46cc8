package dev.beckon.server.agent;

import dev.beckon.api.model.Run;
import dev.beckon.api.model.RunEnd.StateEnum;
import dev.beckon.server.client.ApiException;
import dev.beckon.server.client.StartedRun;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does one run with a program: feeds it, shows its output while it grows, keeps the lease, replies and finishes. */
record ProgramWork(Program program, Input input, Optional<Duration> timeout) implements Consumer<StartedRun> {
    private static final Logger LOG = LoggerFactory.getLogger(ProgramWork.class);
    private static final Duration DRAFT_INTERVAL = Duration.ofMillis(250);
    private static final Duration SIGNAL_LEAD = Duration.ofMillis(250);

    // A heartbeat is also how a cancel is noticed, so there is one each second.
    private static final int DRAFT_INTERVALS_PER_HEARTBEAT = 4;

    /** How the work ended. The name of a failure is the reason that readers of the thread see. */
    private enum End {
        COMPLETED,
        CANCELLED,
        PROGRAM_FAILED,
        PROGRAM_TIMEOUT,
        OUTPUT_TOO_LONG,
        REPLY_REFUSED,
        AGENT_STOPPED
    }

    @Override
    public void accept(StartedRun run) {
        LOG.info("Run {} has started", run.run().id());
        End end;
        try {
            end = work(run);
        } catch (IOException fault) {
            LOG.warn("Run {}: {}", run.run().id(), fault.getMessage());
            end = End.PROGRAM_FAILED;
        } catch (InterruptedException | CancellationException stop) {
            end = End.AGENT_STOPPED;
        }
        try {
            finish(run, end);
        } catch (CancellationException stop) {
            // The runner's stop came too late to end the work. An end that is not reported holds the thread.
            var unused = Thread.interrupted();
            finish(run, end);
        }
    }

    private static void finish(StartedRun run, End end) {
        String name = end.name().toLowerCase(Locale.ROOT);
        switch (end) {
            case COMPLETED -> run.finish(StateEnum.COMPLETED, null);
            case CANCELLED -> run.finish(StateEnum.CANCELLED, null);
            default -> run.finish(StateEnum.FAILED, name);
        }
        LOG.info("Run {} has ended: {}", run.run().id(), name);
    }

    private End work(StartedRun run) throws IOException, InterruptedException {
        UUID id = run.run().id();
        String text = input.of(run);
        End end;
        String output;
        try (RunningProgram running =
                new RunningProgram(program.start(run.run()), text, line -> LOG.info("Run {}: {}", id, line))) {
            end = watch(running, run);
            output = running.output();
        }
        if (end == End.COMPLETED || end == End.OUTPUT_TOO_LONG) {
            try {
                run.reply(output);
            } catch (ApiException refusal) {
                LOG.warn("Run {}: the reply was refused: {}", id, refusal.getMessage());
                return End.REPLY_REFUSED;
            }
        }
        return end;
    }

    private End watch(RunningProgram running, StartedRun run) throws InterruptedException {
        long start = System.nanoTime();
        String shown = "";
        for (int tick = 1; !running.exitsWithin(DRAFT_INTERVAL) && !running.wroteTooMuch(); tick++) {
            Duration taken = Duration.ofNanos(System.nanoTime() - start);
            if (timeout.filter(limit -> taken.compareTo(limit) >= 0).isPresent()) {
                return End.PROGRAM_TIMEOUT;
            }
            String output = running.output();
            if (!output.equals(shown) || tick % DRAFT_INTERVALS_PER_HEARTBEAT == 0) {
                running.noteChildren();
                shown = output;
                // The server keeps no draft, so it is repeated for whoever has opened the thread since.
                if (isCancelled(run, output.isEmpty() ? null : output)) {
                    return End.CANCELLED;
                }
            }
        }
        if (running.wroteTooMuch()) {
            return End.OUTPUT_TOO_LONG;
        }
        if (running.exitStatus() != 0) {
            // Ctrl-C reaches the program too, and sooner. If that ended it, this wait is interrupted.
            Thread.sleep(SIGNAL_LEAD.toMillis());
            LOG.warn("Run {}: the program exited with status {}", run.run().id(), running.exitStatus());
            return End.PROGRAM_FAILED;
        }
        return isCancelled(run, null) ? End.CANCELLED : End.COMPLETED;
    }

    // The program works on through an outage. Only the server's word that the run is over ends it.
    private static boolean isCancelled(StartedRun run, @Nullable String draft) {
        try {
            Run now = draft == null ? run.heartbeat() : run.draft(draft);
            return now.cancelRequested();
        } catch (ApiException fault) {
            if (fault.isTransient()) {
                return false;
            }
            if (draft == null) {
                throw fault;
            }
            return isCancelled(run, null);
        }
    }
}
