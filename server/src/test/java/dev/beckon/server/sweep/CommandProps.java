package dev.beckon.server.sweep;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import java.time.Duration;
import java.util.List;

/** The operator's commands in Allgemein, kept as long as the other {@link Props}. */
final class CommandProps {
    static final List<JsonNode> VALUES = List.of(Request.object("name", "ticket", "value", Secret.OPTION_VALUE.mark));
    static final JsonNode QUESTION = Request.object("option", "ticket", "value", Secret.OPTION_VALUE.mark);
    static final JsonNode CHOICES =
            Request.object("choices", List.of(Request.object("name", Secret.DESCRIPTION.mark, "value", "42")));

    private final Props props;
    private JsonNode openQuestion;

    CommandProps(Props props) {
        this.props = props;
    }

    /** Of a control command with a new name. */
    ObjectNode definition() {
        String description = Secret.DESCRIPTION.mark;
        return Request.object(
                "name",
                props.word(),
                "description",
                description,
                "scope_kind",
                "channel",
                "scope_id",
                props.allgemein,
                "control",
                true,
                "options",
                List.of(
                        Request.object(
                                "name", "ticket", "description", description, "type", "string", "autocomplete", true),
                        Request.object("name", "count", "description", description, "type", "integer")));
    }

    JsonNode control() {
        return props.keep("control command", () -> register(definition()));
    }

    JsonNode model() {
        return props.keep("model command", () -> register(definition().put("control", false)));
    }

    /** One that itself asks only for write. */
    JsonNode forWrite() {
        return props.keep("command for write", () -> register(definition().put("required_level", "write")));
    }

    /** The control command as it is typed. */
    String line() {
        return "/" + control().get("name").asText() + " ticket:" + Secret.OPTION_VALUE.mark;
    }

    /** The id of a request for values that a person is waiting on. */
    JsonNode openQuestion() {
        if (openQuestion == null) {
            var unused = props.cast
                    .as(Who.TRIGGER)
                    .post("/channels/{}/commands/{}/autocomplete", props.allgemein, control())
                    .body(QUESTION)
                    .sendAsync();
            openQuestion = await().pollDelay(Duration.ZERO)
                    .until(this::questions, found -> !found.isEmpty())
                    .get(0);
        }
        return openQuestion;
    }

    /** Leaves nobody waiting. */
    void endQuestion() {
        if (openQuestion != null) {
            answer(openQuestion);
            openQuestion = null;
        }
    }

    void answerQuestions() {
        questions().forEach(this::answer);
    }

    private List<JsonNode> questions() {
        return operator()
                .get("/agents/me/consumers/questions/events")
                .query("types", "command.autocomplete_requested")
                .query("wait_ms", 20)
                .expect(200)
                .findValues("request_id");
    }

    private void answer(JsonNode question) {
        operator()
                .post("/command-autocompletions/{}/answer", question)
                .body(CHOICES)
                .send();
    }

    private JsonNode register(JsonNode definition) {
        return operator().post("/commands").body(definition).expect(201);
    }

    private Client operator() {
        return props.cast.as(Who.OPERATOR);
    }
}
