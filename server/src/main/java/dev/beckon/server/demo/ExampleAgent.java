package dev.beckon.server.demo;

import dev.beckon.api.model.ContextItem;
import dev.beckon.api.model.RunContext;
import dev.beckon.api.model.RunEnd;
import dev.beckon.api.model.TriggerCommand;
import dev.beckon.server.client.StartedRun;

/** What {@code lotse} does with a run in the demo. It has no model, so it reports what it was handed. */
final class ExampleAgent {
    private ExampleAgent() {}

    static void answer(StartedRun run) {
        RunContext context = run.context();
        ContextItem trigger = context.triggerMessage();
        TriggerCommand command = context.triggerCommand();
        String name = trigger == null ? "there" : trigger.message().author().displayName();
        run.reply("Hello " + name + "! I am the example agent. A real one would ask its model "
                + (command == null ? "now." : "to " + command.name() + " now."));
        run.finish(RunEnd.StateEnum.COMPLETED, null);
    }
}
