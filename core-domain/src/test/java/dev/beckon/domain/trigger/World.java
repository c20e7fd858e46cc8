package dev.beckon.domain.trigger;

import java.util.List;

/** The agents and messages that the examples in these tests start from. */
final class World {
    static final AgentFacts<String> LOTSE = AgentFacts.of("lotse").withWriteOnChannel(true);
    static final AgentFacts<String> TEXTER = AgentFacts.of("texter").withWriteOnChannel(true);
    static final AgentFacts<String> RUNNER = AgentFacts.of("runner").withWriteOnChannel(true);
    static final AgentFacts<String> ASSISTENT =
            AgentFacts.of("assistent").withWriteOnChannel(true).withBillingMode(BillingMode.PERSONAL);

    static final Switches IN_PLACE = Switches.DEFAULTS.withAutoThread(false);
    static final Switches GUESTS = IN_PLACE.withAllowMentionedAgents(true);
    static final Switches FREE = IN_PLACE.withFreeResponse(true);

    private World() {}

    /** Alex, who has the right, writes in the main thread of a channel that Lotse operates. */
    static MessageBuilder<String> inMain(Switches switches) {
        return MessageFacts.builder("c1", "t1", "m1")
                .origin(Origin.HUMAN)
                .authorHasTrigger(true)
                .channelOperator(LOTSE)
                .switches(switches);
    }

    static MessageBuilder<String> inThread(Switches switches) {
        return inMain(switches).threadKind(ThreadKind.THREAD).threadOperator(LOTSE);
    }

    static MessageBuilder<String> mentioning(AgentFacts<String> agent, Switches switches) {
        return inMain(switches).mentioned(List.of(agent));
    }

    static ActiveRun<String> runOf(AgentFacts<String> agent) {
        return new ActiveRun<>("r1", agent.id());
    }

    static Decision<String> decide(MessageBuilder<String> message) {
        return Triggers.decide(message.build());
    }

    static Decision<String> command(boolean control, ActiveRun<String> run) {
        return Triggers.decide(new CommandFacts<>("k1", "t1", LOTSE, control, run));
    }

    /** A decision in a few words, so that a test reads as a row of the table. */
    static String said(MessageBuilder<String> message) {
        Decision<String> decision = decide(message);
        if (decision instanceof Decision.Invoke<String> invoke) {
            return "invoke " + (invoke.guest() ? "guest " : "") + invoke.agent().id()
                    + (invoke.newThread() == null ? "" : " in a new thread");
        }
        if (decision instanceof Decision.FollowUp<String> followUp) {
            return "follow up " + (followUp.guest() ? "guest " : "")
                    + followUp.agent().id();
        }
        return decision instanceof Decision.Reject<String> reject
                ? reject.reason().code()
                : "none at " + decision.step();
    }
}
