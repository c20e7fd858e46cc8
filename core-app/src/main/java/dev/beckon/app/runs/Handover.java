package dev.beckon.app.runs;

import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.RunView;
import dev.beckon.app.port.InvocationClaims;
import dev.beckon.app.port.TokenSigner;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.run.Offer;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.run.RunLimits;
import dev.beckon.domain.run.RunState;
import dev.beckon.domain.run.Start;
import dev.beckon.domain.trigger.TriggerState;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/** Gives a run's work to its agent: the token for each delivery, the start that it allows, and its renewal. */
public final class Handover {
    private final UnitOfWork work;
    private final RunBook book;
    private final TokenSigner signer;
    private final RunLimits limits;
    private final Duration tokenTtl;

    /** Takes the lease and a token's life from the settings. */
    public Handover(UnitOfWork work, RunBook book, TokenSigner signer, Settings settings) {
        this.work = work;
        this.book = book;
        this.signer = signer;
        this.limits = AppKeys.runLimits(settings);
        this.tokenTtl = settings.get(AppKeys.TOKEN_TTL);
    }

    /**
     * Records the delivery of an invocation or a follow-up.
     *
     * @return empty if nothing is to be sent: the work is no longer open, or the check has just refused it
     */
    public Optional<Ticket> deliver(Tx tx, Event event) {
        Journal journal = new Journal(tx, null, event.correlationId());
        return tx.rows()
                .run(Objects.requireNonNull(event.resource().id()))
                .flatMap(run -> run.openOffers().stream()
                        .filter(offer -> offer.seq() == event.seq())
                        .findFirst()
                        .filter(offer -> book.admit(journal, Recheck.Stage.DELIVERY, run, offer) == null)
                        .map(offer -> issue(journal, run, offer)));
    }

    /** Starts a run with its newest token, or one that waits for input with that of a follow-up. */
    public RunView start(Caller caller, UUID runId, String token) {
        Optional<InvocationClaims> verified = signer.verify(
                        work.latest().directory().keyring().keys(), token)
                .or(() -> signer.verify(work.current().directory().keyring().keys(), token));
        return Transitions.write(work, runId, tx -> {
            Gate gate = new Gate(tx, caller);
            Run run = gate.run(Action.RUN_OPERATE, runId);
            InvocationClaims claims = verified.filter(it -> it.agentId().equals(run.agentId())
                            && runId.toString().equals(it.about().get("run_id")))
                    .orElseThrow(() -> badToken("invalid", "This is no token of this instance for this run."));
            Start start = Start.judge(run, claims.jti(), claims.expiresAt(), tx.now());
            Run after = switch (start.result()) {
                case STARTS -> begin(gate.journal(), run, Objects.requireNonNull(start.offer()));
                case REPEATS -> run.heardFrom(tx.now(), limits);
                case ALREADY_STARTED ->
                    throw Refusal.of(
                            Refusal.Code.ALREADY_STARTED,
                            "Another token has started this run; leave it to that consumer.");
                case EXPIRED ->
                    throw badToken("expired", "The token has expired; the work is offered again with a new one.");
                case SUPERSEDED -> throw badToken("superseded", "A newer token was issued for this work.");
            };
            return RunBook.show(tx, book.record(gate.journal(), run, after));
        });
    }

    /** A fresh token for an active run, after the check again. For a queued run it supersedes the earlier ones. */
    public RenewedToken renew(Caller caller, UUID runId) {
        Ticket ticket = Transitions.write(work, runId, tx -> {
            Gate gate = new Gate(tx, caller);
            Journal journal = gate.journal();
            Run before = gate.run(Action.RUN_OPERATE, runId);
            Run run = book.record(journal, before, before.heardFrom(tx.now(), limits));
            if (run.state() == RunState.QUEUED) {
                Transitions.refuseIf(tx, book.admit(journal, Recheck.Stage.RENEWAL, run, run.invocation()));
                return issue(journal, run, run.invocation());
            }
            Transitions.refuseIf(tx, Transitions.stopIfRefused(book, journal, run));
            return Ticket.issue(journal, tokenTtl, run, run.invocation());
        });
        return new RenewedToken(ticket.sign(signer), ticket.claims().expiresAt());
    }

    private Run begin(Journal journal, Run run, Offer offer) {
        Transitions.refuseIf(journal.tx(), book.admit(journal, Recheck.Stage.START, run, offer));
        if (!offer.equals(run.invocation())) {
            RunBook.mark(journal, offer, TriggerState.FOLLOWUP_DELIVERED, null, run.id());
        }
        return run.started(offer, journal.tx().now(), limits);
    }

    private Ticket issue(Journal journal, Run run, Offer offer) {
        Ticket ticket = Ticket.issue(journal, tokenTtl, run, offer);
        book.record(
                journal,
                run,
                run.delivered(offer, ticket.claims().jti(), ticket.claims().expiresAt()));
        return ticket;
    }

    private static Refusal badToken(String reason, String detail) {
        return Refusal.of(Refusal.Code.INVOCATION_TOKEN_INVALID, reason, detail);
    }

    /** A fresh token. */
    public record RenewedToken(String invocationToken, Instant expiresAt) {
        @Override
        public String toString() {
            return "RenewedToken[" + expiresAt + "]";
        }
    }
}
