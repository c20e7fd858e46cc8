package dev.beckon.domain.trigger;

import static dev.beckon.domain.trigger.InvalidFactsException.requireId;
import static dev.beckon.domain.trigger.InvalidFactsException.required;

/**
 * What the decision needs to know of one agent.
 *
 * @param <I> your id type; two agents are the same if their ids are {@code equals}
 * @param active false for a disabled agent; it only names the reason once your check has denied
 * @param writeOnChannel whether the agent itself may write in the channel, which a guest must
 * @param voiceInput whether the agent can transcribe a voice message itself
 */
public record AgentFacts<I>(I id, boolean active, BillingMode billingMode, boolean writeOnChannel, boolean voiceInput) {

    /** Throws {@link InvalidFactsException} without an id or a billing mode. */
    public AgentFacts {
        requireId(id, "id");
        required(billingMode, "billingMode");
    }

    /** An active agent that the organisation pays for. It cannot be a guest or take voice until you say so. */
    public static <I> AgentFacts<I> of(I id) {
        return new AgentFacts<>(id, true, BillingMode.ORGANIZATION, false, false);
    }

    /** A copy, enabled or disabled. */
    public AgentFacts<I> withActive(boolean value) {
        return new AgentFacts<>(id, value, billingMode, writeOnChannel, voiceInput);
    }

    /** A copy with another payer. */
    public AgentFacts<I> withBillingMode(BillingMode value) {
        return new AgentFacts<>(id, active, value, writeOnChannel, voiceInput);
    }

    /** A copy that may, or may not, write in the channel. */
    public AgentFacts<I> withWriteOnChannel(boolean value) {
        return new AgentFacts<>(id, active, billingMode, value, voiceInput);
    }

    /** A copy that can, or cannot, transcribe. */
    public AgentFacts<I> withVoiceInput(boolean value) {
        return new AgentFacts<>(id, active, billingMode, writeOnChannel, value);
    }
}
