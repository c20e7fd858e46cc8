package dev.beckon.app.commands;

import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.command.Choice;
import dev.beckon.domain.command.Command;
import dev.beckon.domain.command.CommandRules;
import dev.beckon.domain.command.Option;
import dev.beckon.domain.command.OptionValue;
import dev.beckon.domain.command.OptionValues;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.Texts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Asks a command's owner for values while a person types. The wait holds no thread, no connection and not the writer,
 * and the answer may come through any node.
 */
public final class Autocomplete {
    private final UnitOfWork work;
    private final Questions questions;
    private final PayloadLimit limit;
    private final CommandRules rules;
    private final Duration timeout;

    /** Takes the timeout and the number of choices from the settings. */
    public Autocomplete(UnitOfWork work, Questions questions, PayloadLimit limit, Settings settings) {
        this.work = work;
        this.questions = questions;
        this.limit = limit;
        this.rules = BuiltIn.rules(settings);
        this.timeout = settings.get(AppKeys.AUTOCOMPLETE_TIMEOUT);
    }

    /** Checked like an invocation, but also during a run. The choices are empty if the owner is silent. */
    public CompletableFuture<Choices> ask(Caller caller, UUID channelId, UUID commandId, Request request) {
        Event question = work.write(Needs.thread(caller, request.threadId, null), tx -> {
            Gate gate = new Gate(tx, caller);
            Spot spot = Spot.find(gate, channelId, request.threadId);
            Command<UUID> command = spot.command(commandId);
            spot.authorize(Action.COMMAND_AUTOCOMPLETE, command, false);
            UUID id = tx.newId();
            Payload payload = new Payload.Question(
                    id, commandId, channelId, request.option, request.value, others(spot, command, request));
            return gate.journal()
                    .signal(
                            id,
                            EventType.COMMAND_AUTOCOMPLETE_REQUESTED,
                            spot.scope(),
                            Ref.Kind.COMMAND.of(commandId),
                            command.ownerPrincipalId(),
                            limit.require("", payload));
        });
        // On another thread, so that writing the response never holds up the one that hears signals.
        return questions.open(question).choices().thenApplyAsync(Choices::new);
    }

    /** For the agent that was asked. A request that is answered, late or another's is not found. */
    public void answer(Caller caller, UUID requestId, List<Choice> choices) {
        Optional<Questions.Open> heard = questions.find(caller.principalId(), requestId);
        Event question = (heard.isPresent()
                        ? heard.filter(open -> !open.choices().isDone()).map(Questions.Open::question)
                        : work.latest().events().signal(requestId))
                .filter(event -> event.payload() instanceof Payload.Question
                        && caller.principalId().equals(event.audienceId()))
                .orElseThrow(Refusal::notFound);
        List<Choice> kept = choices.stream().limit(rules.maxChoices()).toList();
        work.write(Needs.NONE, tx -> {
            Gate gate = new Gate(tx, caller);
            Payload.Question asked = (Payload.Question) question.payload();
            Option option = tx.directory()
                    .command(asked.commandId())
                    .filter(entry -> tx.now().isBefore(question.occurredAt().plus(timeout)))
                    .flatMap(entry -> completed(entry.command(), asked.option()))
                    .orElseThrow(Refusal::notFound);
            Refusal.unlessValid(rules.validateChoices(option.type(), kept));
            Payload answer = limit.require("/choices", new Payload.Answer(requestId, kept));
            Event signal = gate.journal()
                    .signal(
                            tx.newId(),
                            EventType.COMMAND_AUTOCOMPLETE_ANSWERED,
                            question.scope(),
                            question.resource(),
                            caller.principalId(),
                            answer);
            tx.afterCommit(() -> questions.hear(signal));
            return signal;
        });
    }

    private static List<OptionValue> others(Spot spot, Command<UUID> command, Request request) {
        OptionValues others = OptionValues.checkSoFar(command.options(), request.options, spot.users());
        List<FieldError> faults = new ArrayList<>();
        if (completed(command, request.option).isEmpty()) {
            boolean known =
                    command.options().stream().anyMatch(option -> option.name().equals(request.option));
            faults.add(FieldError.of(
                    "/option",
                    known ? FieldError.Code.INVALID : FieldError.Code.UNKNOWN_MEMBER,
                    "Expected an option of the command that has autocomplete."));
        }
        Texts.display("/value", request.value)
                .ifPresent(fault -> faults.add(FieldError.of("/value", FieldError.Code.INVALID, fault.detail())));
        faults.addAll(others.faults());
        Refusal.unlessValid(faults);
        return others.values();
    }

    private static Optional<Option> completed(Command<UUID> command, String name) {
        return command.options().stream()
                .filter(option -> option.autocomplete() && option.name().equals(name))
                .findAny();
    }

    /**
     * What a person wants values for.
     *
     * @param value what is typed for the option so far, which need not be valid yet
     * @param options the other values so far
     */
    public record Request(
            String option, String value, @Nullable UUID threadId, List<OptionValue> options) {
        @Override
        public String toString() {
            return "Request[" + threadId + "]";
        }
    }

    /** What the owner suggests. */
    public record Choices(List<Choice> choices) {}
}
