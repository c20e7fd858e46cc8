package dev.beckon.domain.access;

import dev.beckon.domain.command.RequiredLevel;
import dev.beckon.domain.trigger.Switches;
import dev.beckon.domain.trigger.ThreadKind;
import java.util.Collection;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The facts about what an action is aimed at. */
public sealed interface Resource {
    /** The instance as a whole, which every principal can see. */
    Resource INSTANCE = new Instance();

    /** What lies in a channel, and so has that channel's rights. */
    sealed interface Located extends Resource {
        /** The channel or thread where it lies. */
        Place place();
    }

    /** See {@link #INSTANCE}. */
    record Instance() implements Resource {}

    /**
     * A space.
     *
     * @param channels at least those of its channels that the subject can read
     */
    record OfSpace(Space space, Collection<Channel> channels) implements Resource {}

    /**
     * Another principal, or the subject itself.
     *
     * @param readable places that it can read; an agent or app is visible to the readers of one
     */
    record Account(Principal principal, Collection<Place> readable) implements Resource {}

    /** A session or token, which only its holder and owners can see. */
    record Credential(UUID holderId) implements Resource {}

    /**
     * A channel with its main thread, or one of its other threads.
     *
     * @param fixedOperatorId the agent that a thread of kind {@code thread} keeps
     */
    record Place(Channel channel, ThreadKind kind, @Nullable UUID fixedOperatorId) implements Located {
        /** The channel itself. */
        public static Place of(Channel channel) {
            return new Place(channel, ThreadKind.MAIN, null);
        }

        /** The agent in charge here. */
        public @Nullable UUID operatorId() {
            return kind == ThreadKind.MAIN ? channel.operatorAgentId() : fixedOperatorId;
        }

        @Override
        public Place place() {
            return this;
        }
    }

    /** A message. */
    record OfMessage(Place place, UUID authorId) implements Located {}

    /** A run. Its agent always sees it, so that it can end it after losing the channel. */
    record OfRun(Place place, UUID agentId, UUID starterId) implements Located {}

    /**
     * Work for an agent.
     *
     * @param place where the work is judged: for the message that opens a thread, the main thread
     * @param mentioned whether the person named the agent, as a command always does
     * @param busyAgentId the agent whose run holds the target thread; null if none does, or it does not matter
     */
    record Invocation(
            Place place,
            Switches switches,
            Subject agent,
            boolean mentioned,
            @Nullable UUID busyAgentId) implements Located {}

    /**
     * A command as it is registered, or as it is about to be.
     *
     * @param scope the instance, a space or a channel; null if the definition names one that does not exist
     */
    record OfCommand(UUID ownerId, @Nullable Resource scope) implements Resource {}

    /**
     * A person's use of a command.
     *
     * @param blocked whether it would open a run in a thread that has an active one
     */
    record CommandCall(Place place, RequiredLevel level, boolean blocked) implements Located {}
}
