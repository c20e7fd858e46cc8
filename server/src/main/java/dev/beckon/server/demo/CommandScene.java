package dev.beckon.server.demo;

import dev.beckon.api.model.CommandChoice;
import dev.beckon.api.model.CommandDefinition;
import dev.beckon.api.model.CommandDefinitions;
import dev.beckon.api.model.CommandInvokedPayload;
import dev.beckon.api.model.CommandLine;
import dev.beckon.api.model.CommandList;
import dev.beckon.api.model.CommandOption;
import dev.beckon.api.model.Event;
import dev.beckon.api.model.EventBatch;
import dev.beckon.api.model.OptionType;
import dev.beckon.api.model.Run;
import dev.beckon.api.model.TriggerCommand;
import dev.beckon.server.client.Agent;
import dev.beckon.server.client.ApiClient;
import dev.beckon.server.client.StartedRun;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * A typed model command, and a control command during its run.
 *
 * @param line prints a label and a text
 */
record CommandScene(ExampleWorld world, ApiClient alex, Agent lotse, BiConsumer<String, String> line) {
    private static final CommandOption TICKET =
            new CommandOption("ticket", "The ticket", OptionType.STRING, true, null, null);
    private static final CommandOption PRIORITY = new CommandOption(
            "priority",
            "How urgent",
            OptionType.CHOICE,
            false,
            List.of(new CommandChoice("High", "p1"), new CommandChoice("Low", "p3")),
            null);
    private static final CommandDefinition ESCALATE = new CommandDefinition(
            "escalate", "Hand a ticket to the next level", null, null, List.of(TICKET, PRIORITY), null, false);
    private static final CommandDefinition USAGE =
            new CommandDefinition("usage", "Show what this run has cost", null, null, null, null, true);

    void play(UUID channel, UUID thread) {
        ApiClient agent = alex.as(world.agentToken("lotse"));
        register(agent, ESCALATE, USAGE);

        type(channel, thread, "/escalate printer on fire priority:high");
        StartedRun run = lotse.nextRun();
        TriggerCommand command = Objects.requireNonNull(run.context().triggerCommand());
        line.accept(
                "run",
                Scene.stateOf(run.run()) + ", for " + command.name()
                        + command.options().stream()
                                .map(it -> " " + it.name() + "=\"" + it.value() + "\"")
                                .collect(Collectors.joining()));

        type(channel, thread, "/usage");
        Event event = agent.get("/agents/me/consumers/controls/events?types=command.invoked", EventBatch.class)
                .events()
                .get(0);
        CommandInvokedPayload control = ApiClient.JSON.convertValue(event.payload(), CommandInvokedPayload.class);
        line.accept(
                "control",
                control.commandName() + " reached the agent at once, while its run is "
                        + Scene.stateOf(alex.get("/runs/" + control.runId(), Run.class)));

        ExampleAgent.answer(run);
        line.accept("run", Scene.stateOf(alex.get("/runs/" + run.run().id(), Run.class)));
        // From here on the example agent takes only runs.
        register(agent, ESCALATE);
    }

    private void type(UUID channel, UUID thread, String text) {
        alex.post("/channels/" + channel + "/command-lines", new CommandLine(text, thread));
        line.accept("Alex", text);
    }

    private static void register(ApiClient agent, CommandDefinition... commands) {
        agent.put("/agents/me/commands", new CommandDefinitions(List.of(commands)), CommandList.class);
    }
}
