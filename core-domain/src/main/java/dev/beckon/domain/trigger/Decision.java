package dev.beckon.domain.trigger;

import org.jspecify.annotations.Nullable;

/**
 * What becomes of a message or a command. Only a {@link Candidate} can reach an agent, and it names the check to run
 * first.
 *
 * @param <I> your id type
 */
public sealed interface Decision<I> {

    /** Which of the five records this is. */
    Outcome outcome();

    /** The row of the table that decided. */
    Step step();

    /** Whether {@link #triggerId()} is a message or a command. */
    TriggerKind triggerKind();

    /** The message or the command that was decided. */
    I triggerId();

    /** One English sentence that says why. It holds no id or name, so any reader may see it. Do not parse it. */
    String explanation();

    /** A decision that chose an agent. Run its {@link #check()}, then {@link Triggers#settle}. */
    sealed interface Candidate<I> extends Decision<I> {

        /** The agent that gets the work if the check allows. */
        AgentFacts<I> agent();

        /** The authorisation to run next, on the thread of the message even when the run goes to a new one. */
        Check check();
    }

    /** An ordinary message: no agent answers, and the author is told nothing. */
    record None<I>(I triggerId, Step step, String explanation) implements Decision<I> {
        @Override
        public Outcome outcome() {
            return Outcome.NONE;
        }

        @Override
        public TriggerKind triggerKind() {
            return TriggerKind.MESSAGE;
        }
    }

    /** The author asked for an agent and gets none: show them the explanation. */
    record Reject<I>(TriggerKind triggerKind, I triggerId, Step step, Reason reason, String explanation)
            implements Decision<I> {
        @Override
        public Outcome outcome() {
            return Outcome.REJECT;
        }
    }

    /**
     * Start a run.
     *
     * @param guest the agent is not the operator here, so its run continues no session
     * @param mentioned the message names the agent; false for a command
     * @param newThread the thread to open for the run; null if it runs where the trigger stands
     * @param transcript who transcribes; null unless it is a voice message
     */
    record Invoke<I>(
            TriggerKind triggerKind,
            I triggerId,
            AgentFacts<I> agent,
            boolean guest,
            boolean mentioned,
            @Nullable NewThread<I> newThread,
            @Nullable Transcript transcript,
            String explanation)
            implements Candidate<I> {
        @Override
        public Outcome outcome() {
            return Outcome.INVOKE;
        }

        @Override
        public Step step() {
            return triggerKind == TriggerKind.COMMAND ? Step.COMMAND : Step.INVOKE_CHECK;
        }

        @Override
        public Check check() {
            return Check.INVOKE;
        }
    }

    /** Hand the message to the run that the agent already has in this thread. The rest is as in {@link Invoke}. */
    record FollowUp<I>(
            I triggerId,
            AgentFacts<I> agent,
            boolean guest,
            boolean mentioned,
            I runId,
            @Nullable Transcript transcript)
            implements Candidate<I> {
        @Override
        public Outcome outcome() {
            return Outcome.FOLLOWUP;
        }

        @Override
        public Step step() {
            return Step.ACTIVE_RUN;
        }

        @Override
        public TriggerKind triggerKind() {
            return TriggerKind.MESSAGE;
        }

        @Override
        public Check check() {
            return Check.FOLLOWUP;
        }

        @Override
        public String explanation() {
            return Explanations.FOLLOW_UP;
        }
    }

    /** Hand a control command to its agent at once. It starts no run and waits for none. */
    record Control<I>(I triggerId, AgentFacts<I> agent) implements Candidate<I> {
        @Override
        public Outcome outcome() {
            return Outcome.CONTROL;
        }

        @Override
        public Step step() {
            return Step.COMMAND;
        }

        @Override
        public TriggerKind triggerKind() {
            return TriggerKind.COMMAND;
        }

        @Override
        public Check check() {
            return Check.INVOKE;
        }

        @Override
        public String explanation() {
            return Explanations.CONTROL_COMMAND;
        }
    }
}
