package dev.beckon.domain.command;

import dev.beckon.domain.trigger.AgentFacts;
import dev.beckon.domain.trigger.Switches;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A channel or thread, and which commands it offers. Being offered is no right to run a command.
 *
 * @param <I> your id type; its order settles ties in a list
 * @param spaceId none for a direct conversation between people, where no command applies
 * @param operatorId the agent that answers here, if any
 */
public record Venue<I extends Comparable<? super I>>(
        I channelId, @Nullable I spaceId, @Nullable I operatorId, Switches switches) {

    /** Whether the command's scope includes this place. */
    public boolean covers(Command<I> command) {
        return spaceId != null
                && switch (command.scopeKind()) {
                    case INSTANCE -> true;
                    case SPACE -> spaceId.equals(command.scopeId());
                    case CHANNEL -> channelId.equals(command.scopeId());
                };
    }

    /** Whether this owner's commands appear here: it is the operator, an allowed guest, or an app that may write. */
    public boolean offers(I ownerId, Owner owner) {
        if (spaceId == null) {
            return false;
        }
        if (owner instanceof Owner.App app) {
            return app.active() && app.writeOnChannel();
        }
        AgentFacts<?> agent = ((Owner.Agent) owner).facts();
        return agent.active() && (ownerId.equals(operatorId) || switches.admitsGuest(agent));
    }

    /** The commands that cover this place, in list order. Of one owner and name, only the narrowest is left. */
    public List<Command<I>> unshadowed(Collection<Command<I>> commands) {
        Map<List<?>, Command<I>> narrowest = new HashMap<>();
        for (Command<I> command : commands) {
            if (covers(command)) {
                narrowest.merge(
                        List.of(command.ownerPrincipalId(), command.name()),
                        command,
                        BinaryOperator.maxBy(Comparator.comparing(Command::scopeKind)));
            }
        }
        return narrowest.values().stream()
                .sorted(Comparator.comparing(
                                (Command<I> c) -> !c.ownerPrincipalId().equals(operatorId))
                        .thenComparing(Command::name)
                        .thenComparing(Command::ownerPrincipalId))
                .toList();
    }

    /**
     * The commands that people find here: the operator's first, then by name and owner.
     *
     * @param owners asked once for each owner
     */
    public List<Command<I>> list(Collection<Command<I>> commands, Function<I, Owner> owners) {
        Map<I, Boolean> offered = new HashMap<>();
        return unshadowed(commands.stream()
                .filter(c -> offered.computeIfAbsent(c.ownerPrincipalId(), id -> offers(id, owners.apply(id))))
                .toList());
    }
}
