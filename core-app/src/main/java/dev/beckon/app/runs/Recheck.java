package dev.beckon.app.runs;

import dev.beckon.app.Refusal;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.gate.Site;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.ChannelEntry;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.Metrics;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Access;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Denial;
import dev.beckon.domain.access.Resource;
import dev.beckon.domain.run.Cause;
import dev.beckon.domain.run.Ending;
import dev.beckon.domain.run.Offer;
import dev.beckon.domain.run.Run;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Asks {@code agent.invoke} again for work that was accepted earlier, with the rights of this moment. */
public final class Recheck {
    private final Metrics metrics;

    /** Counts its refusals there. */
    public Recheck(Metrics metrics) {
        this.metrics = metrics;
    }

    private static @Nullable Refused ask(View view, Cause cause, UUID agentId, UUID channelId) {
        ChannelEntry entry = view.directory().knownChannel(channelId);
        Resource.Place place = cause.judgedIn().equals(channelId)
                        || cause.judgedIn().equals(entry.channel().mainThreadId())
                ? Resource.Place.of(entry.channel())
                : Site.of(view, cause.judgedIn()).place();
        return judge(
                view,
                Action.AGENT_INVOKE,
                cause.personId(),
                new Resource.Invocation(place, entry.switches(), Gate.absent(view, agentId), cause.mentioned(), null));
    }

    /** Why a person's started work may not go on; null if it may. Their rights are the same in all threads of a channel. */
    public static @Nullable Refused askToContinue(View view, UUID personId, UUID agentId, UUID channelId) {
        ChannelEntry entry = view.directory().knownChannel(channelId);
        return judge(
                view,
                Action.RUN_CONTINUE,
                personId,
                new Resource.Invocation(
                        Resource.Place.of(entry.channel()), entry.switches(), Gate.absent(view, agentId), true, null));
    }

    private static @Nullable Refused judge(View view, Action action, UUID personId, Resource.Invocation work) {
        Denial denial = Access.check(Gate.absent(view, personId), action, work, view.now());
        return denial == null
                ? null
                : new Refused(
                        denial,
                        Ending.reasonFor(denial, work.agent().principal().isActive()));
    }

    /** Why the work may no longer reach the agent; null if it may. It audits and counts a refusal, with these details. */
    public @Nullable Refused check(
            Journal journal, Stage stage, Cause cause, UUID agentId, Event.Scope scope, Details details) {
        Tx tx = journal.tx();
        Refused refused = ask(tx, cause, agentId, Objects.requireNonNull(scope.channelId()));
        if (refused != null) {
            journal.as(tx.directory().knownPrincipal(cause.personId()))
                    .denied(
                            Action.AGENT_INVOKE.code(),
                            Ref.of(scope),
                            refused.denial.code(),
                            details.id("agent_id", agentId)
                                    .code("stage", stage)
                                    .code("trigger_kind", cause.kind())
                                    .id("message_id", cause.messageId())
                                    .id("command_id", cause.commandId()));
            tx.afterCommit(() -> metrics.deliveryDenied(refused.reason));
        }
        return refused;
    }

    /** The same for one offer of a run. */
    @Nullable
    Refused check(Journal journal, Stage stage, Run run, Offer offer) {
        EventType type = offer.equals(run.invocation()) ? EventType.AGENT_INVOCATION : EventType.AGENT_FOLLOWUP;
        return check(
                journal,
                stage,
                offer.cause(),
                run.agentId(),
                journal.scope(run.channelId(), run.threadId()),
                Details.none().eventType(type).id("run_id", run.id()));
    }

    /**
     * A refusal.
     *
     * @param reason what the run or the message shows
     */
    public record Refused(Denial denial, String reason) {
        /** What the agent is told. It still sees its run, so this is never a 404. */
        Refusal toAgent() {
            return Refusal.of(
                    Refusal.Code.AGENT_INVOCATION_DENIED,
                    reason,
                    "The person who asked for this work may no longer invoke you here.");
        }
    }

    /** When the question was asked. */
    public enum Stage {
        DELIVERY,
        START,
        RENEWAL,
        ABSORB,
        SUCCESSION
    }
}
