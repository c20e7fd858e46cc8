package dev.beckon.app.port;

import dev.beckon.app.Caller;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a unit will probably read, so that a whole batch fetches them at once. It is a hint: a row that is
 * not named is fetched when it is asked for.
 *
 * @param threadId a thread, with its active run
 * @param runId a run, with its thread and the message that started it
 * @param principalId the owner of the three names below
 */
public record Needs(
        @Nullable UUID threadId,
        @Nullable UUID runId,
        @Nullable UUID principalId,
        @Nullable String clientMsgId,
        @Nullable String idempotencyKey,
        @Nullable String consumerName) {
    /** No hint. */
    public static final Needs NONE = new Needs(null, null, null, null, null, null);

    /** For a request on a thread. */
    public static Needs thread(Caller caller, @Nullable UUID threadId, @Nullable String clientMsgId) {
        Caller.IdempotencyKey key = caller.idempotencyKey();
        return new Needs(threadId, null, caller.principalId(), clientMsgId, key == null ? null : key.key(), null);
    }

    /** For work on a run. */
    public static Needs run(UUID runId) {
        return new Needs(null, runId, null, null, null, null);
    }

    /** For work on a consumer. */
    public static Needs consumer(UUID agentId, String name) {
        return new Needs(null, null, agentId, null, null, name);
    }
}
