package dev.beckon.server.demo;

import dev.beckon.api.model.Dispatch;
import dev.beckon.api.model.Level;
import dev.beckon.api.model.Message;
import dev.beckon.api.model.MessagePage;
import dev.beckon.api.model.NewMessage;
import dev.beckon.api.model.Run;
import dev.beckon.api.model.TargetKind;
import dev.beckon.server.cli.Failure;
import dev.beckon.server.client.Agent;
import dev.beckon.server.client.ApiClient;
import dev.beckon.server.client.StartedRun;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;

/**
 * Four messages and two commands in one channel, and what came of each. All that it prints of them is what the server answered.
 *
 * @param people a signed-in client for a handle
 */
record Scene(ExampleWorld world, Function<String, ApiClient> people, Agent lotse, PrintWriter out) {
    private static final String CHANNEL = "Allgemein";

    void play() {
        out.printf("%nThe channel %s is operated by the agent @%s.%n", CHANNEL, lotse.handle());

        heading("1. Alex mentions the agent");
        UUID thread =
                say("alex", "@lotse how do I reset a customer's password?").threadId();
        if (thread == null) {
            throw new Failure("the scene needs the mention to start a run");
        }
        answer(lotse.nextRun());

        heading("2. Alex mentions nobody");
        say("alex", "Lunch at noon?");

        heading("3. Robin may write here, but not start agents");
        world.grant("robin", Level.WRITE, TargetKind.CHANNEL, CHANNEL);
        say("robin", "@lotse close all open tickets");

        heading("4. The owner names two agents");
        say("owner", "@lotse @texter who drafts the announcement?");

        heading("5. Alex types a command, and a control command during its run");
        new CommandScene(world, people.apply("alex"), lotse, this::line).play(world.id(CHANNEL), thread);
    }

    private Dispatch say(String handle, String text) {
        String path = "/threads/" + world.mainThread(CHANNEL) + "/messages";
        Message message = people.apply(handle).post(path, new NewMessage(text, null, null, null), Message.class);
        Dispatch dispatch = message.dispatch();
        show(message);
        line(
                "decision",
                dispatch.outcome().name().toLowerCase(Locale.ROOT) + " at step " + dispatch.step()
                        + (dispatch.reason() == null ? "" : ": " + dispatch.reason()));
        line("why", dispatch.explanation());
        return dispatch;
    }

    private void answer(StartedRun started) {
        line("token", "verified by the agent against the published keys");
        line("run", stateOf(started.run()));
        ExampleAgent.answer(started);
        ApiClient alex = people.apply("alex");
        alex.get("/threads/" + started.run().threadId() + "/messages", MessagePage.class).items().stream()
                .filter(message -> message.kind() == Message.KindEnum.TEXT)
                .forEach(this::show);
        line("run", stateOf(alex.get("/runs/" + started.run().id(), Run.class)));
    }

    private void heading(String text) {
        out.printf("%n%s%n", text);
    }

    private void show(Message message) {
        line(message.author().displayName(), '"' + message.contentMd() + '"');
    }

    private void line(String label, String text) {
        out.printf("   %-9s %s%n", label, text);
    }

    static String stateOf(Run run) {
        return run.state().name().toLowerCase(Locale.ROOT);
    }
}
