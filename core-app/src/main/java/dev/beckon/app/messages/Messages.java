package dev.beckon.app.messages;

import dev.beckon.app.Caller;
import dev.beckon.app.Page;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.Message;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.app.runs.RunBook;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.run.Ending;
import dev.beckon.domain.run.RunState;
import dev.beckon.domain.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Reading messages, and taking their text back. */
public final class Messages {
    private final UnitOfWork work;
    private final RunBook book;
    private final int pageMaxBytes;

    /** Takes the size of a page from the settings. */
    public Messages(UnitOfWork work, RunBook book, Settings settings) {
        this.work = work;
        this.book = book;
        this.pageMaxBytes = settings.get(AppKeys.MESSAGE_PAGE_MAX_BYTES);
    }

    /** One that the caller can read. */
    public Message get(Caller caller, UUID id) {
        return new Gate(work.current(), caller).message(Action.READ, id);
    }

    /** A thread's messages in the order in which they were stored, or against it. */
    public Page<Message> list(Caller caller, UUID threadId, boolean newestFirst, Page.Request page) {
        View view = work.current();
        new Gate(view, caller).thread(Action.READ, threadId);
        // Nothing newer than the rights that were just checked.
        long end = view.headSeq() + 1;
        Long cursor = page.number();
        long after = newestFirst || cursor == null ? 0 : cursor;
        long before = newestFirst && cursor != null ? Math.min(cursor, end) : end;
        List<Message> found = view.chat().messages(threadId, after, before, newestFirst, page.fetch(), pageMaxBytes);
        long bytes =
                found.stream().mapToLong(it -> Texts.utf8Length(it.contentMd())).sum();
        return bytes >= pageMaxBytes && found.size() <= page.limit()
                ? new Page<>(found, Long.toString(found.get(found.size() - 1).seq()))
                : page.of(found, Message::seq);
    }

    /** Removes the text from every copy, and cancels work that no agent has taken yet. Doing it twice changes nothing. */
    public Message redact(Caller caller, UUID id) {
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            Message message = gate.message(Action.MESSAGE_REDACT, id);
            if (message.text() == null) {
                return message;
            }
            Journal journal = gate.journal();
            journal.save(message.redact());
            tx.change().forgetCopies(message);
            Optional.ofNullable(message.runId())
                    .flatMap(tx.rows()::run)
                    .ifPresent(run -> run.followUp(id)
                            .or(() -> Optional.of(run.invocation())
                                    .filter(first -> run.state() == RunState.QUEUED
                                            && id.equals(first.cause().messageId())))
                            .ifPresent(offer ->
                                    book.withdraw(journal, run, offer, new Ending(RunState.CANCELLED, "redacted"))));
            journal.allowed(
                    Action.MESSAGE_REDACT,
                    Ref.Kind.MESSAGE.of(id),
                    Details.none().id("thread_id", message.threadId()));
            return tx.rows().message(id).orElseThrow();
        });
    }
}
