package dev.beckon.bench;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Sends one request again and again on several connections, each waiting for its answer. */
record Hammer(Lab.Server server, String token, String method, String path, String body, int status, int connections) {

    static Hammer get(Lab.Server server, String token, String path) {
        return new Hammer(server, token, "GET", path, null, 200, Stage.ROOMS);
    }

    Round round(int seconds) {
        return round(seconds, new long[1]);
    }

    /** Also adds the number of answers to the counter. */
    Round round(int seconds, long[] answers) {
        try (Lines lines = new Lines()) {
            Stopwatch watch = new Stopwatch(server, seconds);
            int[] busy = {connections};
            for (int i = 0; i < connections; i++) {
                send(lines.new Http(server.port(), token), watch, busy, answers);
            }
            lines.runUntil(() -> busy[0] == 0);
            return watch.stop();
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    private void send(Lines.Http line, Stopwatch watch, int[] busy, long[] answers) {
        long since = System.nanoTime();
        line.send(method, path, body, status, answer -> {
            watch.done(since);
            answers[0]++;
            if (watch.isRunning()) {
                send(line, watch, busy, answers);
            } else {
                busy[0]--;
            }
        });
    }
}
