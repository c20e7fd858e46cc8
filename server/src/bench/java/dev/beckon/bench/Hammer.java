package dev.beckon.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** Deals these calls out to several connections, again and again; each waits for its answer. */
record Hammer(Lab.Server server, List<Call> calls, int status, int connections) {
    static Hammer of(Lab.Server server, int status, List<Call> calls) {
        return new Hammer(server, calls, status, Stage.ROOMS);
    }

    /** The answer to its first call. */
    JsonNode once() {
        String[] answer = {null};
        try (Lines lines = new Lines()) {
            lines.new Http(server.port()).send(calls.get(0), status, body -> answer[0] = body);
            lines.runUntil(() -> answer[0] != null);
        }
        return Lab.json(answer[0]);
    }

    Round round(int seconds) {
        return round(seconds, new long[1]);
    }

    /** Also adds the number of answers to the counter. */
    Round round(int seconds, long[] answers) {

        return Repeating.round(server, connections, seconds, (lines, number) -> {
            Lines.Http line = lines.new Http(server.port());
            int[] turn = {0};
            return done -> line.send(calls.get((number + connections * turn[0]++) % calls.size()), status, answer -> {
                answers[0]++;
                done.run();
            });
        });
    }
}
