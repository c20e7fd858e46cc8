package dev.beckon.testkit;

import dev.beckon.domain.trigger.ActiveRun;
import dev.beckon.domain.trigger.AgentFacts;
import dev.beckon.domain.trigger.CommandFacts;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Verdict;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** jqwik generators of valid facts. */
public final class TriggerArbitraries {
    private TriggerArbitraries() {}

    /**
     * Messages that reach every row of the table. They shrink towards the plain case, in which a person with the right
     * writes in a main thread and the operator {@code lotse} answers, so a counterexample differs from that only in what
     * matters.
     */
    public static Arbitrary<MessageFacts<String>> messages() {
        List<Arbitrary<Integer>> dimensions = IntStream.range(0, MessageSpace.SIZES.size())
                .mapToObj(TriggerArbitraries::choices)
                .toList();
        return Combinators.combine(dimensions)
                .as(choices -> MessageSpace.message(
                        choices.stream().mapToInt(choice -> choice).toArray()))
                .withoutEdgeCases();
    }

    /** The same with your id type. Different names, such as {@code m1} and {@code lotse}, must give different ids. */
    public static <I> Arbitrary<MessageFacts<I>> messages(Function<String, I> id) {
        return messages().map(m -> {
            AgentFacts<String> ofThread = m.threadOperator();
            AgentFacts<String> ofChannel = m.channelOperator();
            ActiveRun<String> run = m.activeRun();
            return new MessageFacts<>(
                    id.apply(m.messageId()),
                    id.apply(m.threadId()),
                    id.apply(m.channelId()),
                    m.origin(),
                    m.voice(),
                    m.channelKind(),
                    m.threadKind(),
                    ofThread == null ? null : renamed(ofThread, id),
                    ofChannel == null ? null : renamed(ofChannel, id),
                    m.switches(),
                    m.mentioned().stream().map(agent -> renamed(agent, id)).toList(),
                    m.authorHasTrigger(),
                    run == null ? null : new ActiveRun<>(id.apply(run.runId()), id.apply(run.agentId())),
                    m.voiceMode());
        });
    }

    /** Commands of both kinds, with and without an active run. */
    public static Arbitrary<CommandFacts<String>> commands() {
        return Arbitraries.of(Cases.commands());
    }

    /** Results of a check, which shrink to an allowance. */
    public static Arbitrary<Verdict> verdicts() {
        return Arbitraries.of(Cases.verdicts());
    }

    /** The plain choice is favoured: with even odds, few messages would get past the first rows. */
    private static Arbitrary<Integer> choices(int dimension) {
        int size = MessageSpace.SIZES.get(dimension);
        int plain = switch (dimension) {
            case MessageSpace.ORIGIN -> 40;
            case MessageSpace.PLACE, MessageSpace.MENTION, MessageSpace.RUN -> 5;
            default -> 2;
        };
        List<Tuple.Tuple2<Integer, Integer>> odds = IntStream.range(0, size)
                .mapToObj(choice -> Tuple.of(choice == 0 ? plain : 1, choice))
                .toList();
        return Arbitraries.frequency(odds);
    }

    private static <I> AgentFacts<I> renamed(AgentFacts<String> agent, Function<String, I> id) {
        return new AgentFacts<>(
                id.apply(agent.id()), agent.active(), agent.billingMode(), agent.writeOnChannel(), agent.voiceInput());
    }
}
