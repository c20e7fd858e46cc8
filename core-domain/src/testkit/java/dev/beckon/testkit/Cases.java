package dev.beckon.testkit;

import dev.beckon.domain.trigger.ActiveRun;
import dev.beckon.domain.trigger.AgentFacts;
import dev.beckon.domain.trigger.BillingMode;
import dev.beckon.domain.trigger.CommandFacts;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Inputs by enumeration: always the same ones, in the same order. */
public final class Cases {
    private static final int DISTANCE = 4;

    private Cases() {}

    /**
     * Every message that differs from a plain one in up to four facts, simplest first. They reach every row of the
     * table, and take a fraction of a second.
     */
    public static Stream<MessageFacts<String>> messages() {
        return IntStream.rangeClosed(0, DISTANCE).boxed().flatMap(MessageSpace::atDistance);
    }

    /** Every valid message once ids are reduced to their roles: millions, made as you read them. */
    public static Stream<MessageFacts<String>> allMessages() {
        return MessageSpace.all();
    }

    /** Every command once ids are reduced to their roles. */
    public static List<CommandFacts<String>> commands() {
        List<CommandFacts<String>> commands = new ArrayList<>();
        for (int facts = 0; facts < 16; facts++) {
            BillingMode billing = (facts & 2) == 0 ? BillingMode.ORGANIZATION : BillingMode.PERSONAL;
            var owner = new AgentFacts<>("lotse", (facts & 1) == 0, billing, (facts & 4) == 0, (facts & 8) == 0);
            for (boolean control : List.of(false, true)) {
                commands.add(new CommandFacts<>("k1", "t1", owner, control, null));
                commands.add(new CommandFacts<>("k1", "t1", owner, control, new ActiveRun<>("r1", "lotse")));
                commands.add(new CommandFacts<>("k1", "t1", owner, control, new ActiveRun<>("r1", "runner")));
            }
        }
        return List.copyOf(commands);
    }

    /** An allowance, then each denial that settling renames, then some that pass through. */
    public static List<Verdict> verdicts() {
        Stream<String> denials = Stream.of(
                "no_grant",
                "level_insufficient",
                "agent_not_reachable",
                "billing_mode_personal_not_holder",
                "project_not_ready",
                "run_active_other_agent",
                "tool_class_owner_only",
                "channel_read_only");
        return Stream.concat(Stream.of(Verdict.ALLOWED), denials.map(Verdict::denied))
                .toList();
    }
}
