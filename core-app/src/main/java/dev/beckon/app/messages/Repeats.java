package dev.beckon.app.messages;

import dev.beckon.app.Caller;
import dev.beckon.app.Created;
import dev.beckon.app.Refusal;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Idempotency;
import dev.beckon.app.model.Message;
import dev.beckon.app.port.Tx;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.trigger.Origin;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/** Knows a message that has been posted before, by its {@code Idempotency-Key} or its {@code client_msg_id}. */
final class Repeats {
    private Repeats() {}

    /** The first message, if this is a repeat. Reading it is all that a repeat needs: the channel may have frozen since. */
    static Optional<Created<Message>> find(Tx tx, Gate gate, Caller caller, UUID threadId, Posting.NewMessage given) {
        return Idempotency.replay(tx, caller, Message.class)
                .map(stored -> new Created<>(
                        requireAlike(stored.value(), threadId, given)
                                .withText(tx.rows()
                                        .message(stored.value().id())
                                        .map(Message::text)
                                        .orElse(null)),
                        stored.replay()))
                .or(() -> Optional.ofNullable(given.clientMsgId())
                        .flatMap(id -> tx.rows().message(caller.principalId(), id))
                        .map(first -> repeat(gate, first, threadId, given)));
    }

    /** The request of a redacted message has no fingerprint, so what is left of it is compared here. */
    private static Message requireAlike(Message first, UUID threadId, Posting.NewMessage given) {
        if (!isAlike(first, threadId, given) || !Objects.equals(first.clientMsgId(), given.clientMsgId())) {
            throw Idempotency.reused();
        }
        return first;
    }

    /** In all but the text. */
    private static boolean isAlike(Message first, UUID threadId, Posting.NewMessage given) {
        // A person's message gets its run from Beckon, and never names one itself.
        UUID sentRunId = first.origin() == Origin.HUMAN ? null : first.runId();
        return first.threadId().equals(threadId)
                && first.kind() == given.kind()
                && Objects.equals(sentRunId, given.runId());
    }

    private static Created<Message> repeat(Gate gate, Message first, UUID threadId, Posting.NewMessage given) {
        gate.thread(Action.READ, threadId);
        boolean same = isAlike(first, threadId, given)
                && (first.text() == null || first.contentMd().equals(given.contentMd()));
        if (!same) {
            throw Refusal.of(
                    Refusal.Code.IDEMPOTENCY_KEY_REUSE, "This client_msg_id belongs to another message of yours.");
        }
        return new Created<>(first, Created.Replay.EXISTING);
    }
}
