package dev.beckon.app.runs;

import dev.beckon.app.gate.Site;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.Dispatch;
import dev.beckon.app.model.Message;
import dev.beckon.app.model.PrincipalRef;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Origin;
import dev.beckon.domain.trigger.Triggers;
import java.util.List;
import java.util.UUID;

/** Makes the message that marks a run's place in its thread. */
final class Anchors {
    private Anchors() {}

    static Message of(Journal journal, Site site, Principal agent, UUID runId) {
        ChatThread thread = site.thread();
        UUID id = journal.tx().newId();
        // An anchor is decided like any message, so that its dispatch cannot drift from the rules.
        Decision<UUID> decision = Triggers.decide(MessageFacts.builder(thread.channelId(), thread.id(), id)
                .origin(Origin.AGENT)
                .build());
        Dispatch dispatch =
                new Dispatch(decision.outcome(), decision.step(), null, decision.explanation(), null, null, null);
        return new Message(
                id,
                journal.nextSeq(),
                thread.id(),
                thread.channelId(),
                PrincipalRef.of(agent),
                Origin.AGENT,
                Message.Kind.RUN,
                "",
                List.of(),
                null,
                dispatch,
                journal.tx().now(),
                runId,
                null,
                null,
                null,
                1);
    }
}
