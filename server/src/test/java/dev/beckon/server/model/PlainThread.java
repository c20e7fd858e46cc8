package dev.beckon.server.model;

import dev.beckon.server.model.PlainRun.Token;
import dev.beckon.server.model.PlainRun.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The life of a thread's runs, said again without the product's code. Each action gives the status that it expects. */
final class PlainThread {
    // In minutes. The clock moves by multiples of seven, so no step lands on a deadline.
    static final int TOKEN_TTL = 10;
    static final int CANCEL_GRACE = 17;
    static final int LEASE = 30;
    static final int MAX_DURATION = 38;
    static final int QUEUED_MAX_AGE = 60;
    static final int MAX_FOLLOWUPS = 3;

    final String id;
    final String channel;
    final String agent;
    final List<PlainRun> runs = new ArrayList<>();
    private final PlainRights rights;

    PlainThread(String id, String channel, String agent, PlainRights rights) {
        this.id = id;
        this.channel = channel;
        this.agent = agent;
        this.rights = rights;
    }

    Optional<PlainRun> active() {
        return runs.stream().filter(PlainRun::isActive).findFirst();
    }

    boolean allows(String person) {
        return rights.refusal(person, this) == null;
    }

    boolean takesMessageOf(String person) {
        return allows(person)
                && active().filter(run -> run.followUps.size() >= MAX_FOLLOWUPS).isEmpty();
    }

    void accept(Work work) {
        work.token = null;
        work.acknowledged = false;
        active().ifPresentOrElse(run -> run.followUps.add(work), () -> runs.add(new PlainRun(work, rights.now)));
    }

    /** What a consumer must get a token for, once all that is refused has been withdrawn. */
    List<Work> deliver() {
        for (PlainRun run = active().orElse(null); run != null; run = active().orElse(null)) {
            List<Work> due = run.offers().stream()
                    .filter(work -> !work.acknowledged || work.token.expires() <= rights.now)
                    .toList();
            Optional<Work> refused =
                    due.stream().filter(work -> !allows(work.person)).findFirst();
            if (refused.isEmpty()) {
                if (due.contains(run.cause)) {
                    run.cause.shows = "queued";
                }
                return due;
            }
            admit(run, refused.get());
        }
        return List.of();
    }

    int start(PlainRun run, Token token) {
        if (run.isActive() && token.equals(run.startedBy)) {
            return heartbeat(run);
        }
        if (!run.is("queued", "waiting_input")) {
            return 409;
        }
        Work work = (run.is("queued") ? List.of(run.cause) : run.offers())
                .stream().filter(offer -> token.equals(offer.token)).findFirst().orElse(null);
        if (token.expires() <= rights.now || work == null || !admit(run, work)) {
            return 403;
        }
        if (run.followUps.remove(work)) {
            work.shows = "followup_delivered";
        }
        run.cause.shows = "working";
        run.startedBy = token;
        run.become("running", rights.now);
        return 200;
    }

    int heartbeat(PlainRun run) {
        run.heard = rights.now;
        return run.isActive() ? 200 : 409;
    }

    int renew(PlainRun run) {
        if (heartbeat(run) != 200) {
            return 409;
        }
        if (!run.is("queued")) {
            return allows(run.cause.person) ? 200 : 403;
        }
        run.cause.shows = "queued";
        return admit(run, run.cause) ? 200 : 403;
    }

    int awaitInput(PlainRun run) {
        if (run.is("running")) {
            run.become("waiting_input", rights.now);
        }
        return run.is("waiting_input") ? 200 : 409;
    }

    int absorb(PlainRun run, Work followUp) {
        if (!run.is("running") || run.stopReason != null) {
            return 409;
        }
        if (!admit(run, followUp)) {
            return 403;
        }
        run.followUps.remove(followUp);
        followUp.shows = "followup_delivered";
        return heartbeat(run);
    }

    int finish(PlainRun run, String state, String reason) {
        if (run.isActive() && (run.is("running") || !state.equals("completed"))) {
            boolean obeys = state.equals("cancelled") && run.stopReason != null;
            end(run, state, state.equals("completed") ? null : obeys ? run.stopReason : reason);
        }
        return run.is(state) ? 200 : 409;
    }

    int cancel(PlainRun run) {
        if (rights.readOnly.contains(channel)) {
            return 403;
        }
        if (!run.isActive()) {
            return run.is("cancelled") ? 200 : 409;
        }
        run.followUps.forEach(work -> work.shows = "cancelled user_cancelled");
        run.followUps.clear();
        if (run.is("queued")) {
            end(run, "cancelled", "user_cancelled");
        } else {
            askToStop(run, "user_cancelled");
        }
        return 200;
    }

    /** Lets the time and the rights of this moment take effect. */
    void tick() {
        active().ifPresent(run -> {
            int now = rights.now;
            if (run.stopReason != null && now > run.stopAsked + CANCEL_GRACE) {
                end(run, "cancelled", run.stopReason.replace("user_cancelled", "cancel_timeout"));
            } else if (!run.is("running") && now > run.since + QUEUED_MAX_AGE) {
                end(run, "failed", "agent_unavailable");
            } else if (run.is("running") && now > run.heard + LEASE) {
                end(run, "failed", "stale");
            } else if (run.is("running") && now > run.since + MAX_DURATION) {
                end(run, "failed", "timeout");
            } else if (!run.is("queued") && !allows(run.cause.person)) {
                askToStop(run, rights.refusal(run.cause.person, this));
            }
        });
    }

    private void askToStop(PlainRun run, String reason) {
        if (run.stopReason == null) {
            run.stopReason = reason;
            run.stopAsked = rights.now;
        }
    }

    private boolean admit(PlainRun run, Work work) {
        String refusal = rights.refusal(work.person, this);
        if (refusal != null && run.followUps.remove(work)) {
            work.shows = "failed " + refusal;
        } else if (refusal != null) {
            end(run, "failed", refusal);
        }
        return refusal == null;
    }

    private void end(PlainRun run, String state, String reason) {
        run.become(state, rights.now);
        run.reason = reason;
        run.cause.shows = reason == null ? "done" : state + " " + reason;
        for (Work left : run.followUps) {
            if (active().isPresent() || allows(left.person)) {
                accept(left);
            } else {
                left.shows = "failed " + rights.refusal(left.person, this);
            }
        }
        run.followUps.clear();
    }
}
