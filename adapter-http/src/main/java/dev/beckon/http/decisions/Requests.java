package dev.beckon.http.decisions;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import dev.beckon.app.Refusal;
import dev.beckon.domain.text.FieldError.Code;
import dev.beckon.domain.trigger.CommandFacts;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.InvalidFactsException;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Triggers;
import dev.beckon.domain.trigger.Verdict;
import dev.beckon.http.decisions.Members.Member;
import java.io.IOException;

/** Turns one request into its answer. The route and the command both come here, so they cannot disagree. */
final class Requests {
    private static final Members MEMBERS = new Members();
    private static final Member<MessageFacts<ForeignId>> MESSAGE = MEMBERS.add("message", FactsReader.message());
    private static final Member<CommandFacts<ForeignId>> COMMAND = MEMBERS.add("command", FactsReader.command());
    private static final Member<Verdict> VERDICT = MEMBERS.add("verdict", FactsReader.verdict());

    private Requests() {}

    /**
     * Answers the request whose first token the parser is at.
     *
     * @throws Refusal with the first faulty field
     */
    static Answer answer(JsonParser json) throws IOException {
        Members.Found request;
        try {
            request = MEMBERS.read(json);
        } catch (InvalidFactsException e) {
            throw refusal(json.getParsingContext().pathAsPointer().toString(), e);
        }
        Decision<ForeignId> decision = decide(request);
        Verdict verdict = request.optional(VERDICT);
        try {
            return new Answer(decision, verdict == null ? null : Triggers.settle(decision, verdict));
        } catch (InvalidFactsException e) {
            throw refusal("/verdict", e);
        }
    }

    private static Decision<ForeignId> decide(Members.Found request) {
        MessageFacts<ForeignId> message = request.optional(MESSAGE);
        CommandFacts<ForeignId> command = request.optional(COMMAND);
        if (message != null && command != null) {
            throw Refusal.invalid("/command", Code.INVALID, "Expected either message or command, not both.");
        }
        if (message != null) {
            return Triggers.decide(message);
        }
        if (command != null) {
            return Triggers.decide(command);
        }
        throw Refusal.invalid("/message", Code.REQUIRED, "Expected either message or command.");
    }

    private static Refusal refusal(String object, InvalidFactsException e) {
        return Refusal.invalid(
                object + "/" + SnakeCaseStrategy.INSTANCE.translate(e.field()),
                Code.INVALID,
                "This member " + e.detail() + ".");
    }
}
