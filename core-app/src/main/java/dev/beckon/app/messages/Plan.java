package dev.beckon.app.messages;

import dev.beckon.app.gate.Site;
import dev.beckon.app.model.Dispatch;
import dev.beckon.domain.access.Resource;
import dev.beckon.domain.access.Subject;
import dev.beckon.domain.run.Cause;
import dev.beckon.domain.trigger.ActiveRun;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.NewThread;
import dev.beckon.domain.trigger.Settlement;
import dev.beckon.domain.trigger.TriggerKind;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What posting a message would do.
 *
 * @param dispatch without the ids of a run or thread that does not exist yet
 */
record Plan(
        List<UUID> mentionIds,
        MessageFacts<UUID> facts,
        Decision<UUID> decision,
        Settlement settled,
        Dispatch dispatch) {

    /** What the run or follow-up is checked for later. */
    Cause cause(UUID authorId) {
        return new Cause(TriggerKind.MESSAGE, facts.messageId(), authorId, facts.threadId(), isMentioned(decision));
    }

    /** What {@code agent.invoke} is asked about. A new thread has no run, so nobody is busy there. */
    static Resource invocation(Site site, MessageFacts<UUID> facts, Decision<UUID> decision, Subject agent) {
        ActiveRun<UUID> active = facts.activeRun();
        UUID busy = active == null || newThread(decision) != null ? null : active.agentId();
        return new Resource.Invocation(site.place(), facts.switches(), agent, isMentioned(decision), busy);
    }

    static @Nullable NewThread<UUID> newThread(Decision<UUID> decision) {
        return decision instanceof Decision.Invoke<UUID> invoke ? invoke.newThread() : null;
    }

    static boolean isMentioned(Decision<UUID> decision) {
        return decision instanceof Decision.Invoke<UUID> invoke
                ? invoke.mentioned()
                : decision instanceof Decision.FollowUp<UUID> followUp && followUp.mentioned();
    }
}
