package dev.beckon.app.commands;

import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.Consumer;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.Tx;
import dev.beckon.app.runs.Recheck;
import dev.beckon.app.runs.Ticket;
import dev.beckon.domain.run.Cause;
import dev.beckon.domain.trigger.TriggerKind;
import java.time.Duration;
import java.util.Collections;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/** Gives a consumer a control command or a request for autocomplete: work without a run, so no token is recorded. */
public final class CommandHandover {
    private final Recheck recheck;
    private final Duration tokenTtl;
    private final int maxDeliveries;

    /** Takes a token's life and the number of deliveries from the settings. */
    public CommandHandover(Recheck recheck, Settings settings) {
        this.recheck = recheck;
        this.tokenTtl = settings.get(AppKeys.TOKEN_TTL);
        this.maxDeliveries = settings.get(AppKeys.MAX_COMMAND_DELIVERIES);
    }

    /**
     * Checks the person's right again, and counts the delivery.
     *
     * @return empty if nothing is to be sent: the check has refused it, or this consumer has had it too often
     */
    public Optional<Ticket> deliver(Tx tx, Event event, String consumer) {
        Journal journal = new Journal(tx, null, event.correlationId());
        UUID agentId = Objects.requireNonNull(event.audienceId());
        Event.Scope scope = event.scope();
        Cause cause = new Cause(
                TriggerKind.COMMAND,
                Objects.requireNonNull(event.resource().id()),
                Objects.requireNonNull(event.actor()).id(),
                Objects.requireNonNull(Ref.of(scope).id()),
                true);
        boolean control = event.type() == EventType.COMMAND_INVOKED;
        UUID runId = event.payload() instanceof Payload.CommandInvoked invoked ? invoked.runId() : null;
        Details details = Details.none().eventType(event.type()).id("run_id", runId);
        if (recheck.check(journal, Recheck.Stage.DELIVERY, cause, agentId, scope, details) != null
                || (control
                        && !count(
                                journal,
                                event,
                                tx.rows().consumer(agentId, consumer).orElseThrow()))) {
            return Optional.empty();
        }
        return Optional.of(
                Ticket.issue(tx, tokenTtl, control ? "command" : "autocomplete", cause, agentId, scope, runId));
    }

    /** The count is durable before the event leaves, so a command that kills its agent cannot come back for ever. */
    private boolean count(Journal journal, Event event, Consumer consumer) {
        int earlier = Collections.frequency(consumer.commandDeliveries(), event.seq());
        if (earlier <= maxDeliveries) {
            journal.tx().put(consumer.given(event.seq()));
        }
        if (earlier == maxDeliveries) {
            journal.denied(
                    "command.deliver",
                    event.resource(),
                    "too_many_deliveries",
                    Details.none()
                            .id("agent_id", consumer.agentId())
                            .id("thread_id", event.scope().threadId())
                            .number("seq", event.seq()));
        }
        return earlier < maxDeliveries;
    }
}
