package dev.beckon.server.agent;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.beckon.api.model.ChannelBehavior;
import dev.beckon.server.client.ApiClient;
import dev.beckon.server.client.StartedRun;
import java.util.List;

/** What a program reads on standard input. Either form ends with a line feed. */
enum Input {
    /** The message as it was written, or the command as a line. */
    TEXT,
    /** One line of JSON: that text, the run, its context, and the channel's prompt and skills. */
    JSON;

    String of(StartedRun run) {
        ObjectNode context = ApiClient.JSON.valueToTree(run.context());
        return (this == TEXT ? textOf(context) : jsonOf(run, context)) + "\n";
    }

    private static String textOf(JsonNode context) {
        JsonNode command = context.get("trigger_command");
        if (command == null) {
            return context.at("/trigger_message/message/content_md").asText();
        }
        StringBuilder line = new StringBuilder("/" + command.get("name").asText());
        for (JsonNode option : command.path("options")) {
            line.append(' ').append(option.get("name").asText()).append(':').append(option.get("value"));
        }
        return line.toString();
    }

    private static String jsonOf(StartedRun run, ObjectNode context) {
        ChannelBehavior behavior = run.behavior();
        context.put("text", textOf(context));
        context.set("run", ApiClient.JSON.valueToTree(run.run()));
        context.put("prompt", behavior == null ? "" : behavior.prompt());
        context.set("skills", ApiClient.JSON.valueToTree(behavior == null ? List.of() : behavior.skills()));
        return context.toString();
    }
}
