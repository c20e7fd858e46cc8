package dev.beckon.http.commands;

import dev.beckon.api.model.AutocompleteQuestion;
import dev.beckon.api.model.CommandChoices;
import dev.beckon.api.model.CommandDefinition;
import dev.beckon.api.model.CommandDefinitions;
import dev.beckon.api.model.CommandInvoke;
import dev.beckon.api.model.CommandLine;
import dev.beckon.api.model.CommandLineCursor;
import dev.beckon.api.routes.CommandsApi;
import dev.beckon.app.Caller;
import dev.beckon.app.commands.Autocomplete;
import dev.beckon.app.commands.Invoking;
import dev.beckon.app.commands.Register;
import dev.beckon.app.commands.TypedLines;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** The register, and the three ways to use a command: by id, typed, and for autocomplete. */
public final class CommandRoutes implements CommandsApi<Caller> {
    private final Register register;
    private final Invoking invoking;
    private final TypedLines lines;
    private final Autocomplete autocomplete;

    /** Calls these use cases. */
    public CommandRoutes(Register register, Invoking invoking, TypedLines lines, Autocomplete autocomplete) {
        this.register = register;
        this.invoking = invoking;
        this.lines = lines;
        this.autocomplete = autocomplete;
    }

    @Override
    public Object registerCommand(Caller caller, CommandDefinition body) {
        return register.register(caller, Bodies.definition(body));
    }

    @Override
    public Object getCommand(Caller caller, UUID id) {
        return register.get(caller, id);
    }

    @Override
    public Object updateCommand(Caller caller, UUID id, long expectedVersion, CommandDefinition body) {
        return register.update(caller, id, expectedVersion, Bodies.definition(body));
    }

    @Override
    public void removeCommand(Caller caller, UUID id) {
        register.remove(caller, id);
    }

    @Override
    public Object listOwnCommands(Caller caller) {
        return register.own(caller);
    }

    @Override
    public Object reconcileCommands(Caller caller, CommandDefinitions body) {
        return register.reconcile(
                caller, body.items().stream().map(Bodies::definition).toList());
    }

    @Override
    public Object listChannelCommands(Caller caller, UUID id) {
        return register.offered(caller, id);
    }

    @Override
    public Object invokeCommand(Caller caller, UUID id, UUID commandId, CommandInvoke body) {
        return invoking.invoke(caller, id, commandId, body.threadId(), Bodies.values(body.options()));
    }

    @Override
    public CompletableFuture<Autocomplete.Choices> autocompleteCommand(
            Caller caller, UUID id, UUID commandId, AutocompleteQuestion body) {
        return autocomplete.ask(
                caller,
                id,
                commandId,
                new Autocomplete.Request(body.option(), body.value(), body.threadId(), Bodies.values(body.options())));
    }

    @Override
    public void answerAutocomplete(Caller caller, UUID id, CommandChoices body) {
        autocomplete.answer(caller, id, Bodies.choices(body.choices()));
    }

    @Override
    public Object runCommandLine(Caller caller, UUID id, CommandLine body) {
        return lines.run(caller, id, body.threadId(), body.text());
    }

    @Override
    public Object suggestCommandLine(Caller caller, UUID id, CommandLineCursor body) {
        return lines.suggest(caller, id, body.threadId(), body.text(), body.cursor());
    }
}
