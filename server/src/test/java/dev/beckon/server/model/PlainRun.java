package dev.beckon.server.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A run in the model. Its id is learnt from the server. */
final class PlainRun {
    final Work cause;
    final List<Work> followUps = new ArrayList<>();
    /** Every token that was ever issued for it. */
    final List<Token> tokens = new ArrayList<>();

    String id;
    String state = "queued";
    String reason;
    int since;
    int heard;
    Token startedBy;
    String stopReason;
    int stopAsked;

    PlainRun(Work cause, int now) {
        this.cause = cause;
        since = now;
    }

    boolean is(String... states) {
        return List.of(states).contains(state);
    }

    boolean isActive() {
        return is("queued", "running", "waiting_input");
    }

    /** What its agent may be given now. */
    List<Work> offers() {
        if (!isActive() || stopReason != null) {
            return List.of();
        }
        return Stream.concat(is("queued") ? Stream.of(cause) : Stream.of(), followUps.stream())
                .toList();
    }

    void become(String next, int now) {
        state = next;
        since = now;
        heard = now;
    }

    /** A message or a command that was accepted. */
    static final class Work {
        final String sourceId;
        final String person;
        /** Its trigger state, with the reason if there is one. */
        String shows = "received";

        Token token;
        boolean acknowledged;

        Work(String sourceId, String person) {
            this.sourceId = sourceId;
            this.person = person;
        }
    }

    record Token(String text, int expires) {}
}
