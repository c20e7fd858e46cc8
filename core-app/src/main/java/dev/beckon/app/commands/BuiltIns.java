package dev.beckon.app.commands;

import dev.beckon.app.Names;
import dev.beckon.app.Refusal;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.gate.Site;
import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.RunView;
import dev.beckon.app.runs.RunBook;
import dev.beckon.app.runs.Runs;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.command.Parsed;
import dev.beckon.domain.run.Run;
import dev.beckon.domain.text.FieldError;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the built-in commands, each with the right of the action that it stands for. */
record BuiltIns(Runs runs) {
    private static final int TITLE_MAX_CHARS = 200;

    TypedLines.Done run(Gate gate, Site site, BuiltIn builtIn, Parsed.Invocation<Target> call) {
        String name = call.signature().name();
        ChatThread thread = site.thread();
        Optional<Run> active = gate.view().rows().activeRun(thread.id());
        return switch (builtIn) {
            case STOP -> new TypedLines.Done(name, null, stop(gate, active, call.owner()), null);
            case STATUS ->
                active.map(run -> new TypedLines.Done(name, null, RunBook.show(gate.view(), run), null))
                        .orElseGet(() -> new TypedLines.Done(name, null, null, thread));
            case TITLE ->
                new TypedLines.Done(
                        name, null, null, retitle(gate, thread, Objects.requireNonNull(call.value("title"))));
            case CLOSE -> new TypedLines.Done(name, null, null, close(gate, thread));
            case NEW, RESUME -> throw new IllegalArgumentException("not enabled");
        };
    }

    private RunView stop(Gate gate, Optional<Run> active, @Nullable String owner) {
        Run run = active.orElseThrow(() -> Refusal.of(Refusal.Code.CONFLICT, "Nothing runs in this thread."));
        if (owner != null
                && !owner.equals(
                        gate.view().directory().knownPrincipal(run.agentId()).handle())) {
            throw Refusal.of(Refusal.Code.CONFLICT, "The run in this thread belongs to another agent.");
        }
        return runs.cancel(gate, run.id());
    }

    private static ChatThread retitle(Gate gate, ChatThread thread, String title) {
        gate.thread(Action.THREAD_UPDATE, thread.id());
        Refusal.unlessValid(Names.faults("/text", title));
        if (title.codePointCount(0, title.length()) > TITLE_MAX_CHARS) {
            throw Refusal.invalid(
                    "/text", FieldError.Code.TOO_LONG, "A title has at most " + TITLE_MAX_CHARS + " characters.");
        }
        return title.equals(thread.title()) ? thread : gate.journal().save(thread.titled(title));
    }

    private static ChatThread close(Gate gate, ChatThread thread) {
        gate.thread(Action.THREAD_UPDATE, thread.id());
        return thread.closed() ? thread : gate.journal().save(thread.withClosed(true));
    }
}
