package dev.beckon.app.commands;

import dev.beckon.app.Refusal;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.gate.Refusals;
import dev.beckon.app.gate.Site;
import dev.beckon.app.model.ChannelEntry;
import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.Directory;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Denial;
import dev.beckon.domain.access.Resource;
import dev.beckon.domain.access.Subject;
import dev.beckon.domain.command.Command;
import dev.beckon.domain.command.Owner;
import dev.beckon.domain.command.UserSyntax;
import dev.beckon.domain.command.Venue;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.Mention;
import dev.beckon.domain.text.MentionSyntax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a command is used: a channel, and the thread in it.
 *
 * @param thread the one that the request names, else the main thread; a forum has none
 * @param named whether the request names the thread
 */
record Spot(Gate gate, ChannelEntry entry, @Nullable ChatThread thread, boolean named) {
    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Pattern PUNCTUATION = Pattern.compile("[.,:;!?]*");

    /** Asks for no right. A thread of another channel is not found. */
    static Spot find(Gate gate, UUID channelId, @Nullable UUID threadId) {
        ChannelEntry entry = gate.view().directory().channel(channelId).orElseThrow(Refusal::notFound);
        UUID id = threadId == null ? entry.channel().mainThreadId() : threadId;
        ChatThread thread = id == null
                ? null
                : gate.view()
                        .rows()
                        .thread(id)
                        .filter(it -> it.channelId().equals(channelId))
                        .orElseThrow(Refusal::notFound);
        return new Spot(gate, entry, thread, threadId != null);
    }

    Spot readable() {
        gate.require(Action.READ, place(), Ref.of(scope()));
        return this;
    }

    /** The thread to act in. Only a reader learns that the request has to name one. */
    Site site(boolean opensRun) {
        // With auto_thread a run's thread grows from its message, and a command has none.
        if (thread == null || (opensRun && !named && entry.switches().autoThread())) {
            readable();
            throw Refusal.invalid(
                    "/thread_id", FieldError.Code.REQUIRED, "In this channel, this command needs a thread.");
        }
        return new Site(thread, entry);
    }

    Resource.Place place() {
        return thread == null ? Resource.Place.of(entry.channel()) : thread.in(entry.channel());
    }

    Event.Scope scope() {
        return Event.Scope.of(entry.channel(), thread == null ? null : thread.id());
    }

    /** A live command that covers this place and is not shadowed. Whether its owner is reached is up to the rights. */
    Command<UUID> command(UUID id) {
        Directory directory = gate.view().directory();
        Command<UUID> command =
                directory.command(id).orElseThrow(Refusal::notFound).command();
        List<Command<UUID>> namesakes = directory.commandsOf(command.ownerPrincipalId()).stream()
                .filter(other -> other.name().equals(command.name()))
                .toList();
        return venue().unshadowed(namesakes).stream()
                .filter(it -> it.id().equals(id))
                .findAny()
                .orElseThrow(Refusal::notFound);
    }

    /** The commands offered here whose names pass, in list order. */
    List<Command<UUID>> offered(Predicate<String> names) {
        View view = gate.view();
        Channel channel = entry.channel();
        List<Command<UUID>> commands = new ArrayList<>();
        Set<UUID> owners = new HashSet<>();
        for (UUID scopeId : Arrays.asList(null, channel.spaceId(), channel.id())) {
            for (Command<UUID> command : view.directory().commandsIn(scopeId)) {
                if (names.test(command.name())) {
                    commands.add(command);
                    owners.add(command.ownerPrincipalId());
                }
            }
        }
        view.directory().prefetch(owners);
        return venue().list(
                        commands, id -> new Owner.Agent(Gate.absent(view, id).asAgentIn(channel, view.now())));
    }

    /** The checks of every use of an agent's command, in their order. A command names its owner like a mention. */
    void authorize(Action action, Command<UUID> command, boolean blocked) {
        Ref ref = Ref.of(scope());
        Denial denial = gate.check(action, new Resource.CommandCall(place(), command.requiredLevel(), blocked), ref);
        if (denial == null) {
            Subject owner = Gate.absent(gate.view(), command.ownerPrincipalId());
            denial = gate.check(
                    Action.AGENT_INVOKE, new Resource.Invocation(place(), entry.switches(), owner, true, null), ref);
        }
        if (denial != null) {
            throw Refusals.ofInvocation(denial);
        }
    }

    /** An id is never looked up, which would tell whether it exists. A handle resolves as in a mention. */
    UserSyntax users() {
        return text -> {
            Mention mention = MentionSyntax.HANDLE.at(text, 0);
            if (mention == null
                    || !PUNCTUATION.matcher(text.substring(mention.end())).matches()) {
                return ID.matcher(text).matches() ? text.toLowerCase(Locale.ROOT) : null;
            }
            return gate.view().directory().principals(List.of(mention.target())).stream()
                    .filter(other -> other.isActive() && gate.sees(other, place()))
                    .map(other -> other.id().toString())
                    .findAny()
                    .orElse(null);
        };
    }

    private Venue<UUID> venue() {
        return new Venue<>(entry.channel().id(), entry.channel().spaceId(), place().operatorId(), entry.switches());
    }
}
