package dev.beckon.http.messages;

import dev.beckon.api.model.MessageOrder;
import dev.beckon.api.model.NewMessage;
import dev.beckon.api.model.Question;
import dev.beckon.api.routes.MessagesApi;
import dev.beckon.app.Caller;
import dev.beckon.app.Page;
import dev.beckon.app.messages.Messages;
import dev.beckon.app.messages.Posting;
import dev.beckon.app.model.Message;
import dev.beckon.http.pipeline.Enums;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Posting, explaining, reading and redacting. */
public final class MessageRoutes implements MessagesApi<Caller> {
    private final Posting posting;
    private final Messages messages;

    /** Calls these use cases. */
    public MessageRoutes(Posting posting, Messages messages) {
        this.posting = posting;
        this.messages = messages;
    }

    @Override
    public Object postMessage(Caller caller, UUID id, NewMessage body) {
        return posting.post(
                caller,
                id,
                new Posting.NewMessage(
                        body.contentMd(),
                        body.clientMsgId(),
                        Enums.orElse(Message.Kind.TEXT, body.kind()),
                        body.runId()));
    }

    @Override
    public Object explainMessage(Caller caller, UUID id, Question body) {
        return posting.explain(caller, id, body.contentMd(), Enums.orElse(Message.Kind.TEXT, body.kind()));
    }

    @Override
    public Object listMessages(
            Caller caller, UUID id, @Nullable MessageOrder order, @Nullable String cursor, Integer limit) {
        return messages.list(caller, id, order == MessageOrder.NEWEST, new Page.Request(cursor, limit));
    }

    @Override
    public Object getMessage(Caller caller, UUID id) {
        return messages.get(caller, id);
    }

    @Override
    public Object redactMessage(Caller caller, UUID id) {
        return messages.redact(caller, id);
    }
}
