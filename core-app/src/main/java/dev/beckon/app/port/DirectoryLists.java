package dev.beckon.app.port;

import dev.beckon.app.model.AgentChannelConfig;
import dev.beckon.app.model.AuditEntry;
import dev.beckon.app.model.Credential;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Grant;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Space;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads from the directory that are not worth caching, or too secret to cache. A null filter is none. */
public interface DirectoryLists {
    /** Principals by id. */
    List<Principal> principals(@Nullable UUID after, int limit);

    /** Every owner, active or not. */
    List<Principal> owners();

    /** A person's password hash. */
    Optional<String> passwordHash(UUID personId);

    /** A session or token. */
    Optional<Credential> credential(UUID id);

    /** Credentials by id. */
    List<Credential> credentials(
            @Nullable UUID principalId, Credential.@Nullable Kind kind, @Nullable UUID after, int limit);

    /** A grant, revoked or not. */
    Optional<Grant> grant(UUID id);

    /** The unrevoked grants by id. */
    List<Grant> grants(@Nullable UUID subjectId, @Nullable UUID targetId, @Nullable UUID after, int limit);

    /** Every space, by id. */
    List<Space> spaces();

    /** A space's channels, by id. */
    List<Channel> channels(UUID spaceId);

    /** The dm of exactly these people, given in the order of their ids. */
    Optional<Channel> directChannel(List<UUID> participantIds);

    /** The behaviour of these channels with their prompts, by id, in one query. */
    List<AgentChannelConfig> behaviors(List<UUID> channelIds);

    /** Audit entries, newest first. */
    List<AuditEntry> audit(AuditEntry.Filter filter, @Nullable UUID before, int limit);
}
