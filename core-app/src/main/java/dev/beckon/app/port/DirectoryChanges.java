package dev.beckon.app.port;

import dev.beckon.app.model.ChannelBehavior;
import dev.beckon.app.model.CommandEntry;
import dev.beckon.app.model.Credential;
import dev.beckon.app.model.Message;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Grant;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Space;
import dev.beckon.domain.behavior.Behavior;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** The writes to the directory. */
public interface DirectoryChanges {
    /** Stores a new or changed principal. */
    void put(Principal principal);

    /** Stores a new or changed grant. */
    void put(Grant grant);

    /** Stores a new or changed space. */
    void put(Space space);

    /** Stores a changed channel. */
    void put(Channel channel);

    /** Stores a new, changed or removed command. */
    void put(CommandEntry command);

    /** Stores a new channel. */
    void add(Channel channel, Behavior behavior);

    /** Stores a channel's behaviour, with its version. */
    void putBehavior(UUID channelId, ChannelBehavior behavior);

    /** Notes that an agent keeps threads in a channel that it no longer operates. */
    void addFormerOperator(UUID channelId, UUID agentId);

    /** Replaces a person's password. */
    void putPassword(UUID personId, String hash);

    /** Stores a new credential. */
    void add(Credential credential, String tokenHash);

    /** Records a password entry on a session. */
    void stepUp(UUID sessionId, Instant until);

    /** Ends credentials. */
    void removeCredentials(List<UUID> ids);

    /** Makes a key the one that signs. The former one stays published until the given time. */
    void rotate(SigningKey key, Instant publishFormerUntil);

    /**
     * Drops what may hold or betray the text of a message: its channel's drafts, the events in each node's memory, and
     * the fingerprint of the request that posted it, which is empty from then on.
     */
    void forgetCopies(Message message);
}
