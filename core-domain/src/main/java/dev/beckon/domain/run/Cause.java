package dev.beckon.domain.run;

import dev.beckon.domain.trigger.TriggerKind;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who asked for a piece of work and how: all that is needed to check it again later.
 *
 * @param sourceId the message or the command
 * @param judgedIn the thread whose rules decide; for the message that opened a thread, the main thread; for a question in no thread, the channel
 */
public record Cause(TriggerKind kind, UUID sourceId, UUID personId, UUID judgedIn, boolean mentioned) {

    /** The source, if it is a message. */
    public @Nullable UUID messageId() {
        return kind == TriggerKind.MESSAGE ? sourceId : null;
    }

    /** The source, if it is a command. */
    public @Nullable UUID commandId() {
        return kind == TriggerKind.COMMAND ? sourceId : null;
    }
}
