package dev.beckon.app.messages;

import dev.beckon.app.gate.Gate;
import dev.beckon.app.gate.Site;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Access;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Grant;
import dev.beckon.domain.access.Grants;
import dev.beckon.domain.access.Level;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Resource;
import dev.beckon.domain.access.Subject;
import dev.beckon.domain.trigger.AgentFacts;
import dev.beckon.domain.trigger.Change;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Suggestion;
import dev.beckon.domain.trigger.Triggers;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;

/**
 * What would make an agent answer the caller. Each suggestion has passed the real rights check as if its changes were
 * made, and is about an agent that the caller can see.
 */
record Advisor(Gate gate, Site site) {

    /** Each costs a search of its own. */
    private static final int MAX_DISABLED = 8;

    List<Explained.Advice> advise(Plan plan, List<String> handles) {
        if (plan.settled().accepted()) {
            return List.of();
        }
        boolean runIsFull = Dispatcher.TOO_MANY_FOLLOWUPS.equals(plan.settled().reason());
        Predicate<Suggestion<UUID>> works =
                it -> !(runIsFull && it.decision() instanceof Decision.FollowUp) && isAllowed(it);
        List<Suggestion<UUID>> found = new ArrayList<>(Triggers.suggest(plan.facts(), works));
        // The mention of a disabled agent is not among the facts, but counts once the agent is enabled.
        for (AgentFacts<UUID> agent : disabledAmong(handles)) {
            Predicate<Suggestion<UUID>> aboutIt = it -> it.agent().id().equals(agent.id());
            found.removeIf(aboutIt);
            found.addAll(Triggers.suggest(alsoMentioning(agent, plan.facts()), aboutIt.and(works)));
        }
        return found.stream()
                .sorted(Comparator.comparingInt(it -> it.changes().size()))
                .map(it -> new Explained.Advice(it.agent().id(), it.changes(), it.explanation()))
                .toList();
    }

    private List<AgentFacts<UUID>> disabledAmong(List<String> handles) {
        View view = gate.view();
        return view.directory().principals(handles).stream()
                .filter(it -> it.kind() == Principal.Kind.AGENT && !it.isActive() && gate.sees(it, site.place()))
                .limit(MAX_DISABLED)
                .map(it -> Gate.absent(view, it.id()).asAgentIn(site.channel(), view.now()))
                .toList();
    }

    /** In front, since the search looks at the first few agents only. */
    private static MessageFacts<UUID> alsoMentioning(AgentFacts<UUID> agent, MessageFacts<UUID> facts) {
        List<AgentFacts<UUID>> mentioned = new ArrayList<>(facts.mentioned());
        mentioned.add(0, agent);
        return facts.toBuilder().mentioned(mentioned).build();
    }

    private boolean isAllowed(Suggestion<UUID> suggestion) {
        List<Change> changes = suggestion.changes();
        Subject agent = Gate.absent(gate.view(), suggestion.agent().id());
        if (!gate.sees(agent.principal(), site.place())) {
            return false;
        }
        if (changes.contains(Change.GRANT_AGENT_WRITE)) {
            agent = granted(agent, Level.WRITE);
        }
        if (changes.contains(Change.ENABLE_AGENT)) {
            Principal enabled = agent.principal().with(Principal.Status.ACTIVE);
            agent = new Subject(enabled, agent.own(), agent.everyone(), agent.proof(), agent.stepUpUntil());
        }
        Subject author =
                changes.contains(Change.GRANT_AUTHOR_TRIGGER) ? granted(gate.subject(), Level.TRIGGER) : gate.subject();
        Resource work = Plan.invocation(site, suggestion.facts(), suggestion.decision(), agent);
        return Access.check(author, Action.AGENT_INVOKE, work, gate.view().now()) == null;
    }

    /** The level is above all that the subject has here, so its real grants would add nothing to this check. */
    private Subject granted(Subject subject, Level level) {
        UUID channelId = site.channel().id();
        Grant imagined = new Grant(
                channelId,
                subject.id(),
                false,
                Grant.TargetKind.CHANNEL,
                channelId,
                level,
                false,
                null,
                Instant.EPOCH,
                null);
        return new Subject(
                subject.principal(),
                new Grants(List.of(imagined)),
                subject.everyone(),
                subject.proof(),
                subject.stepUpUntil());
    }
}
