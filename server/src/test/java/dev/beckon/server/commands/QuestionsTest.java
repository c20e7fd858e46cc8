package dev.beckon.server.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.app.commands.Questions;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Payload;
import dev.beckon.app.model.Ref;
import dev.beckon.server.config.Configuration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** A node hears its own signals before those of other nodes, so their order is not always that of their commits. */
class QuestionsTest {
    private static final UUID AGENT = new UUID(0, 1);

    private final Questions questions = new Questions(Configuration.defaults()
            .with(Map.of("command.autocomplete_timeout", "30s"))
            .settings());

    @Test
    void aQuestionThatComesAfterItsAnswerIsNotAskedAgain() {
        Event answered = question(new UUID(0, 2));
        Event open = question(new UUID(0, 3));

        questions.hear(signal(
                new UUID(0, 4), EventType.COMMAND_AUTOCOMPLETE_ANSWERED, new Payload.Answer(answered.id(), List.of())));
        questions.hear(answered);
        questions.hear(open);

        assertThat(questions.take(AGENT, "main")).containsExactly(open);
    }

    private static Event question(UUID id) {
        return signal(
                id,
                EventType.COMMAND_AUTOCOMPLETE_REQUESTED,
                new Payload.Question(id, id, id, "ticket", "", List.of()));
    }

    private static Event signal(UUID id, EventType type, Payload payload) {
        return new Event(id, 0, type, Instant.EPOCH, null, Event.Scope.INSTANCE, Ref.INSTANCE, AGENT, payload, null);
    }
}
