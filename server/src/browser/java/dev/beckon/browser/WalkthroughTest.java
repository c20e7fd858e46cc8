package dev.beckon.browser;

import dev.beckon.server.support.TestServer;
import dev.beckon.server.support.Tutorial;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The tutorial from its first command to its last click. */
class WalkthroughTest {
    @Test
    void theTutorialLeadsFromAnEmptyFolderToATeamWithAnAgent(@TempDir Path folder) throws Exception {
        try (Tutorial tutorial = new Tutorial(folder);
                Tab owner = new Tab(tutorial.address());
                Tab alex = new Tab(tutorial.address())) {
            owner.signIn("owner", tutorial.password()).see("h1", "First steps");
            String command = firstSteps(owner);
            tutorial.startAgent(command.replaceFirst("BECKON_TOKEN=(\\S+) .*", "$1"));

            owner.press("Say hello to @scout")
                    .see(".forecast", tutorial.quote(0))
                    .type(Keys.ENTER);
            owner.see(".thread .message:not(.run)", tutorial.quote(1).replace("**", ""))
                    .press("Close the thread");

            owner.seeNo(".thread").compose("Is anyone there?").type(Keys.ENTER);
            owner.press("Why?", "Is anyone there?").see(".why", tutorial.quote(2));
            owner.press("Behaviour")
                    .toggle("Wait for a mention in the channel")
                    .press("Save")
                    .see(".notices", "Saved.");

            owner.press("Administration").press("People").press("Add person");
            owner.fill("Handle", "alex")
                    .fill("Name", "Alex")
                    .fill("Password", TestServer.PASSWORD)
                    .press("Add")
                    .seeNo("dialog");
            grant(owner.press("Grants"), "Write");
            alex.signIn("alex").compose("@scout hello").type(Keys.ENTER);
            alex.press("Why?", "rejected").see(".why", tutorial.quote(3));

            grant(owner, "Trigger");
            alex.compose("no mention needed now").type(Keys.ENTER).see(".thread", "That is 4 words.");
        }
    }

    @Test
    void theCommandThatTheFirstStepsShowMakesAnAgentThatAnswers(@TempDir Path folder) throws Exception {
        try (Tutorial tutorial = new Tutorial(folder);
                Tab owner = new Tab(tutorial.address())) {
            tutorial.run(firstSteps(owner.signIn("owner", tutorial.password()))).awaitOutput("(is listening)");

            owner.press("Say hello to @scout").see("textarea", "@scout hello").type(Keys.ENTER);

            owner.see(".thread", "@SCOUT HELLO");
        }
    }

    private static String firstSteps(Tab owner) {
        owner.press("Add agent").press("Add channel").press("Make token");
        return owner.see(".copyable", "BECKON_TOKEN=").text(".copyable code");
    }

    private static void grant(Tab owner, String level) {
        owner.press("Add grant")
                .choose("To", "Alex")
                .choose("On", "Team")
                .choose("Level", level)
                .press("Add")
                .seeNo("dialog");
    }
}
