package dev.beckon.app.runs;

import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Site;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.PrincipalRef;
import dev.beckon.app.model.Ref;
import dev.beckon.app.model.RunView;
import dev.beckon.app.port.Metrics;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.run.Cause;
import dev.beckon.domain.run.Ending;
import dev.beckon.domain.run.Offer;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.run.RunState;
import dev.beckon.domain.trigger.TriggerState;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Writes each change of a run with all that follows from it: events, the anchor, trigger states and the next run. */
public final class RunBook {
    private final Recheck recheck;
    private final Metrics metrics;
    private final Duration tokenTtl;

    /** Takes from the settings when work that was never delivered counts as due. */
    public RunBook(Recheck recheck, Metrics metrics, Settings settings) {
        this.recheck = recheck;
        this.metrics = metrics;
        this.tokenTtl = settings.get(AppKeys.TOKEN_TTL);
    }

    /** A run as the API shows it. */
    public static RunView show(View view, Run run) {
        return RunView.of(
                run, view.directory().knownPrincipal(run.invocation().cause().personId()));
    }

    /** Queues a run in a thread that has no active one. The cause must have passed {@code agent.invoke}. */
    public Run open(Journal journal, UUID runId, Site site, Principal agent, Cause cause) {
        return open(journal, runId, site, agent, cause, UnaryOperator.identity());
    }

    /** The same for a command, which adds its name and values to what the agent is told. */
    public Run open(
            Journal journal,
            UUID runId,
            Site site,
            Principal agent,
            Cause cause,
            UnaryOperator<Payload.Invocation> told) {
        Tx tx = journal.tx();
        Channel channel = site.channel();
        UUID threadId = site.thread().id();
        journal.save(Anchors.of(journal, site, agent, runId));
        // The run must know the event that invokes it, which comes right after the one that announces the run.
        Offer invocation = new Offer(cause, journal.nextSeq() + 1, null, Ticket.expiry(tx.now(), tokenTtl));
        Run run = Run.queued(runId, threadId, channel.id(), agent.id(), invocation, tx.now());
        tx.put(run);
        announce(journal, run, true);
        Principal person = tx.directory().knownPrincipal(cause.personId());
        tell(
                journal.as(person),
                EventType.AGENT_INVOCATION,
                run,
                told.apply(new Payload.Invocation(
                        runId,
                        threadId,
                        channel.id(),
                        Objects.requireNonNull(channel.spaceId()),
                        cause.kind(),
                        PrincipalRef.of(person),
                        Objects.requireNonNull(agent.billingMode()),
                        channel.settingsVersion(),
                        cause.messageId(),
                        null,
                        null,
                        null,
                        null)));
        return run;
    }

    /** Adds a follow-up that has passed {@code agent.invoke}. On a run that is to stop it waits, undelivered. */
    public Run follow(Journal journal, Run run, Cause cause) {
        Tx tx = journal.tx();
        Journal author = journal.as(tx.directory().knownPrincipal(cause.personId()));
        long seq = run.progress().isStopping()
                ? 0
                : tell(
                        author,
                        EventType.AGENT_FOLLOWUP,
                        run,
                        new Payload.FollowUp(run.id(), run.threadId(), cause.sourceId()));
        List<Offer> offers = new ArrayList<>(run.followUps());
        offers.add(new Offer(cause, seq, null, Ticket.expiry(tx.now(), tokenTtl)));
        Run after = run.withFollowUps(offers);
        tx.put(after);
        return after;
    }

    /** Stores a changed run. If it has ended, its left-over follow-ups go to a new one. */
    public Run record(Journal journal, Run before, Run after) {
        if (after.equals(before)) {
            return before;
        }
        boolean ended = !after.state().isActive();
        Run stored = ended ? after.withFollowUps(List.of()) : after;
        journal.tx().put(stored);
        String stopReason =
                before.progress().isStopping() ? null : after.progress().cancelReason();
        if (after.state() != before.state() || stopReason != null) {
            announce(journal, stored, after.state() != before.state());
        }
        if (stopReason != null) {
            tell(
                    journal,
                    EventType.RUN_CANCEL_REQUESTED,
                    after,
                    new Payload.CancelRequested(after.id(), after.threadId(), stopReason));
        }
        if (after.triggerState() != before.triggerState()) {
            mark(
                    journal,
                    after.invocation(),
                    after.triggerState(),
                    after.progress().reason(),
                    after.id());
        }
        if (ended) {
            succeed(journal, after);
        }
        return stored;
    }

    /** Ends one offer that will not be taken: the run itself if it is the invocation, else only that follow-up. */
    public Run withdraw(Journal journal, Run run, Offer offer, Ending ending) {
        if (offer.equals(run.invocation())) {
            return record(journal, run, run.ended(ending, journal.tx().now()));
        }
        mark(
                journal,
                offer,
                ending.state() == RunState.FAILED ? TriggerState.FAILED : TriggerState.CANCELLED,
                ending.reason(),
                run.id());
        return record(journal, run, run.without(offer));
    }

    /** Checks an offer again, and withdraws it as failed if it is refused. Null lets it through. */
    Recheck.@Nullable Refused admit(Journal journal, Recheck.Stage stage, Run run, Offer offer) {
        Recheck.Refused refused = recheck.check(journal, stage, run, offer);
        if (refused != null) {
            withdraw(journal, run, offer, new Ending(RunState.FAILED, refused.reason()));
        }
        return refused;
    }

    /** Shows on an offer's message how far its work has come. A command has no message. */
    static void mark(Journal journal, Offer offer, TriggerState state, @Nullable String reason, UUID runId) {
        UUID messageId = offer.cause().messageId();
        if (messageId != null) {
            journal.save(journal.tx().rows().message(messageId).orElseThrow().showing(state, reason, runId));
        }
    }

    private void succeed(Journal journal, Run ended) {
        Tx tx = journal.tx();
        Run next = null;
        for (Offer offer : ended.followUps()) {
            if (next != null) {
                next = follow(journal, next, offer.cause());
            } else {
                Recheck.Refused refused = recheck.check(journal, Recheck.Stage.SUCCESSION, ended, offer);
                if (refused != null) {
                    mark(journal, offer, TriggerState.FAILED, refused.reason(), ended.id());
                    continue;
                }
                next = open(
                        journal,
                        tx.newId(),
                        Site.of(tx, ended.threadId()),
                        tx.directory().knownPrincipal(ended.agentId()),
                        offer.cause());
            }
            mark(journal, offer, TriggerState.RECEIVED, null, next.id());
        }
    }

    private void announce(Journal journal, Run run, boolean newState) {
        journal.emit(
                EventType.RUN_STATE_CHANGED,
                journal.scope(run.channelId(), run.threadId()),
                Ref.Kind.RUN.of(run.id(), run.version()),
                null,
                new Payload.OfRun(show(journal.tx(), run)));
        if (newState) {
            journal.tx().afterCommit(() -> metrics.runBecame(run.state()));
        }
    }

    private static long tell(Journal journal, EventType type, Run run, Payload payload) {
        return journal.emit(
                type,
                journal.scope(run.channelId(), run.threadId()),
                Ref.Kind.RUN.of(run.id()),
                run.agentId(),
                payload);
    }
}
