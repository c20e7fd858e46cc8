package dev.beckon.domain.trigger;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what would make an agent answer. It knows no rule: it tries one change, then two and so on, and asks the real
 * table each time.
 */
final class SuggestionSearch {
    /** Keeps the search linear in the length of a message that mentions every agent there is. */
    private static final int MAX_AGENTS = 8;

    private SuggestionSearch() {}

    static <I> List<Suggestion<I>> search(MessageFacts<I> message, Predicate<Suggestion<I>> check) {
        Trial<I> asItIs = new Trial<>(List.of(), List.of(Change.values()), message);
        if (asItIs.answered().anyMatch(check)) {
            return List.of();
        }
        return agentsOf(message)
                .flatMap(agent -> smallestFor(agent, asItIs, check).stream())
                .sorted(Comparator.comparingInt(
                        suggestion -> suggestion.changes().size()))
                .toList();
    }

    private static <I> Stream<AgentFacts<I>> agentsOf(MessageFacts<I> message) {
        Map<I, AgentFacts<I>> byId = new LinkedHashMap<>();
        Stream.concat(message.mentioned().stream(), Stream.of(message.threadOperator(), message.channelOperator()))
                .filter(Objects::nonNull)
                .forEach(agent -> byId.putIfAbsent(agent.id(), agent));
        return byId.values().stream().limit(MAX_AGENTS);
    }

    private static <I> List<Suggestion<I>> smallestFor(
            AgentFacts<I> agent, Trial<I> asItIs, Predicate<Suggestion<I>> check) {
        List<Trial<I>> trials = List.of(asItIs);
        List<Suggestion<I>> found = List.of();
        while (found.isEmpty() && !trials.isEmpty()) {
            trials = trials.stream().flatMap(trial -> trial.withOneMore(agent)).toList();
            found = trials.stream()
                    .flatMap(Trial::answered)
                    .filter(suggestion -> suggestion.agent().id().equals(agent.id()))
                    .filter(check)
                    .toList();
        }
        return found;
    }

    private static <I> MessageFacts<I> apply(Change change, MessageFacts<I> facts, AgentFacts<I> agent) {
        MessageBuilder<I> next = facts.toBuilder();
        Switches now = facts.switches();
        MessageBuilder<I> changed = switch (change) {
            case MENTION_AGENT -> next.mentioned(List.of(agent));
            case SEND_AS_TEXT -> next.voice(false);
            case WAIT_FOR_RUN -> next.activeRun(null);
            case TURN_OFF_REQUIRE_MENTION -> next.switches(now.withRequireMention(false));
            case TURN_OFF_THREAD_REQUIRE_MENTION -> next.switches(now.withThreadRequireMention(false));
            case TURN_ON_FREE_RESPONSE -> next.switches(now.withFreeResponse(true));
            case TURN_ON_AUTO_THREAD -> next.switches(now.withAutoThread(true));
            case TURN_ON_ALLOW_MENTIONED_AGENTS -> next.switches(now.withAllowMentionedAgents(true));
            case GRANT_AUTHOR_TRIGGER -> next.authorHasTrigger(true);
            case GRANT_AGENT_WRITE -> everywhere(facts, agent.id(), it -> it.withWriteOnChannel(true));
            case ENABLE_AGENT -> everywhere(facts, agent.id(), it -> it.withActive(true));
        };
        return changed.build();
    }

    /** One agent can stand in the facts three times: as mentioned, and as either operator. */
    private static <I> MessageBuilder<I> everywhere(MessageFacts<I> facts, I id, UnaryOperator<AgentFacts<I>> change) {
        UnaryOperator<AgentFacts<I>> ifSame = agent -> agent.id().equals(id) ? change.apply(agent) : agent;
        return facts.toBuilder()
                .mentioned(facts.mentioned().stream().map(ifSame).toList())
                .threadOperator(ifPresent(facts.threadOperator(), ifSame))
                .channelOperator(ifPresent(facts.channelOperator(), ifSame));
    }

    private static <T> @Nullable T ifPresent(@Nullable T value, UnaryOperator<T> change) {
        return value == null ? null : change.apply(value);
    }

    /** Only the changes behind the last one made are left, so that each set is tried once, in one order. */
    private record Trial<I>(List<Change> changes, List<Change> left, MessageFacts<I> facts) {

        /** The table leaves a disabled agent to the check, but no check lets one answer. */
        Stream<Suggestion<I>> answered() {
            return MessageTable.decide(facts) instanceof Decision.Candidate<I> candidate
                            && candidate.agent().active()
                    ? Stream.of(new Suggestion<>(changes, facts, candidate))
                    : Stream.empty();
        }

        Stream<Trial<I>> withOneMore(AgentFacts<I> agent) {
            return left.stream().map(change -> with(change, agent)).filter(trial -> !trial.facts.equals(facts));
        }

        private Trial<I> with(Change change, AgentFacts<I> agent) {
            List<Change> more = new ArrayList<>(changes);
            more.add(change);
            return new Trial<>(more, left.subList(left.indexOf(change) + 1, left.size()), apply(change, facts, agent));
        }
    }
}
