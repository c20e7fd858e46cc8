package dev.beckon.app.model;

import dev.beckon.domain.trigger.Origin;
import dev.beckon.domain.trigger.TriggerState;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A message, or the anchor of a run.
 *
 * @param seq that of its {@code message.created} event, which orders a thread
 * @param runId the run that it started, follows up, answers or anchors
 * @param redacted true once its text was taken back, else null
 */
public record Message(
        UUID id,
        long seq,
        UUID threadId,
        UUID channelId,
        PrincipalRef author,
        Origin origin,
        Kind kind,
        String contentMd,
        List<UUID> mentionIds,
        @Nullable String clientMsgId,
        Dispatch dispatch,
        Instant createdAt,
        @Nullable UUID runId,
        @Nullable TriggerState triggerState,
        @Nullable String triggerStateReason,
        @Nullable Boolean redacted,
        long version) {

    /** The next version, showing how far its work has come. */
    public Message showing(TriggerState state, @Nullable String reason, @Nullable UUID run) {
        return asOf(new Payload.MessageState(run, state, reason, version + 1));
    }

    /** This message in that state, with its text as it stands now. */
    public Message asOf(Payload.MessageState state) {
        return copy(author, state);
    }

    /** The same message, with its author under that name. */
    public Message by(PrincipalRef named) {
        return copy(named, Payload.MessageState.of(this));
    }

    private Message copy(PrincipalRef by, Payload.MessageState state) {
        return new Message(
                id,
                seq,
                threadId,
                channelId,
                by,
                origin,
                kind,
                contentMd,
                mentionIds,
                clientMsgId,
                dispatch,
                createdAt,
                state.runId(),
                state.triggerState(),
                state.reason(),
                redacted,
                state.version());
    }

    /** The next version, with its text gone. */
    public Message redact() {
        return text("", true, version + 1);
    }

    /** A copy to store anywhere but in the message's own row, which alone holds the text. */
    public Message withoutText() {
        return text("", redacted, version);
    }

    /** A stored copy, made whole with the text as it stands now; null stands for one that was taken back. */
    public Message withText(@Nullable String current) {
        return current == null ? text("", true, version) : text(current, null, version);
    }

    /** The text, or null if it was taken back. */
    public @Nullable String text() {
        return redacted == null ? contentMd : null;
    }

    private Message text(String content, @Nullable Boolean gone, long at) {
        return new Message(
                id,
                seq,
                threadId,
                channelId,
                author,
                origin,
                kind,
                content,
                mentionIds,
                clientMsgId,
                dispatch,
                createdAt,
                runId,
                triggerState,
                triggerStateReason,
                gone,
                at);
    }

    @Override
    public String toString() {
        return "Message[" + id + "]";
    }

    /** An anchor has kind {@code run}, and no text. */
    public enum Kind {
        TEXT,
        VOICE,
        RUN
    }
}
