package dev.beckon.app.port;

import dev.beckon.app.model.ChannelEntry;
import dev.beckon.app.model.CommandEntry;
import dev.beckon.app.model.Credential;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Grants;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Space;
import dev.beckon.domain.command.Command;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The facts that rights depend on, as they stand at one version. Lookups are cached for that version. */
public interface Directory {
    /** Rises with each change of the directory. */
    long version();

    /** The issuer of this instance's tokens, and its keys. */
    Keyring keyring();

    /** The credential of a token, expired or not. */
    Optional<Credential> credential(String tokenHash);

    /** A principal, active or not. */
    Optional<Principal> principal(UUID id);

    /** The principals with these handles, in their order; unknown ones are left out. */
    List<Principal> principals(List<String> handles);

    /** The unrevoked grants to a principal, or with null those to everyone. */
    Grants grants(@Nullable UUID principalId);

    /** A space. */
    Optional<Space> space(UUID id);

    /** A channel. */
    Optional<ChannelEntry> channel(UUID id);

    /** By id, at least the channels in which a principal can read something. The rights decide on each. */
    List<Channel> channelsNear(UUID principalId);

    /** A command, live or removed. */
    Optional<CommandEntry> command(UUID id);

    /** An owner's live commands. */
    List<Command<UUID>> commandsOf(UUID ownerId);

    /** The live commands of exactly one scope: a space, a channel, or with null the instance. */
    List<Command<UUID>> commandsIn(@Nullable UUID scopeId);

    /** Fetches these principals and their grants together, so that asking for each costs no query. */
    void prefetch(Set<UUID> principalIds);

    /** The same for {@link #channelsNear}. */
    void prefetchNear(Set<UUID> principalIds);

    /** A principal that a stored row names. None is ever deleted. */
    default Principal knownPrincipal(UUID id) {
        return principal(id).orElseThrow();
    }

    /** A channel that a stored row names. None is ever deleted. */
    default ChannelEntry knownChannel(UUID id) {
        return channel(id).orElseThrow();
    }
}
