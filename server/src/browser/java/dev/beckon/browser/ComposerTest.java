package dev.beckon.browser;

import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.GatewayClient;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.TestServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ComposerTest {
    private static final String SETTLED = ".picker[aria-busy=false]";

    @AutoClose
    final TestServer server = TestServer.start("command.autocomplete_timeout=20s");

    @AutoClose
    final Tab tab = new Tab(server.address());

    @BeforeEach
    void registerACommand() {
        server.as("lotse").post("/commands").raw("""
                {"name": "escalate", "description": "Hand a ticket on", "control": true, "options": [
                  {"name": "level", "description": "How far up", "type": "integer"},
                  {"name": "ticket", "description": "The ticket", "type": "string", "autocomplete": true}]}
                """).expect(201);
        tab.signIn("alex");
    }

    @Test
    void itSaysWhatSendingWillDoAndCompletesAHandle() {
        tab.compose("hello").see(".forecast", "No agent will answer.", "require_mention on");

        tab.type(" @l").see(SETTLED, "@lotse").type(Keys.ENTER).see("textarea", "hello @lotse ");
        tab.see(".forecast", "lotse will answer in a new thread.")
                .type(Keys.ENTER)
                .see(".run", "Lotse");

        tab.compose("and this").see(".thread .forecast", "lotse will get this as a follow-up.");
    }

    @Test
    void theKeyboardCompletesACommandItsOptionAndTheAgentsOwnSuggestion() {
        try (GatewayClient lotse = GatewayClient.ready(server.as("lotse"), "consumer", "main")) {
            tab.compose("/esc").see(SETTLED, "Hand a ticket on").type(Keys.TAB).see(SETTLED, "level:", "ticket:");
            tab.type(Keys.ARROW_UP).see("[aria-selected=true]", "ticket:").type(Keys.ENTER);

            JsonNode asked = lotse.next("command.autocomplete_requested");
            server.as("lotse")
                    .post("/command-autocompletions/{}/answer", text(asked, "/payload/request_id"))
                    .raw("{\"choices\": [{\"name\": \"The full disk\", \"value\": \"5\\\" disk\"}]}")
                    .expect(204);
            tab.see(SETTLED, "The full disk")
                    .type(Keys.TAB)
                    .see(".forecast", "as a command")
                    .type(Keys.ENTER);

            tab.see(".forecast", "/escalate went to its agent.").seeNo(".message");
            assertThat(text(lotse.next("command.invoked"), "/payload/options/0/value"))
                    .isEqualTo("5\" disk");
        }
    }

    @Test
    void aFaultIsMarkedWhereItIsAndTheLineStays() {
        // The driver cannot type beyond the Basic Multilingual Plane, where positions and string indexes part.
        tab.compose("/escalate ticket:");
        tab.run("document.execCommand('insertText', false, '\uD83D\uDD25\uD83D\uDD25 level:high')");

        tab.type(Keys.ENTER).see(".fault mark", "high").see("textarea", "level:high");

        assertThat(tab.text(".fault mark")).isEqualTo("high");
    }

    @Test
    void aMessageWhoseAnswerWasLostIsNotPostedTwiceAfterAChangeOfPage() {
        tab.compose("only once").run("""
                const real = fetch;
                window.fetch = async (url, request) => {
                  const answer = await real(url, request);
                  if (!request.body?.includes('client_msg_id')) return answer;
                  window.fetch = real;
                  throw new TypeError('lost');
                };
                """);
        tab.type(Keys.ENTER).see(".fault", "Beckon cannot be reached.");

        tab.run("location.hash = '#/account'");
        tab.seeNo(".composer").run("history.back()");
        tab.see("textarea", "only once").press("Send").see(".forecast", "runs a command");

        JsonNode messages = server.as("alex")
                .get("/threads/{}/messages", server.mainThread("Allgemein"))
                .expect(200);
        assertThat(messages.findValuesAsText("content_md")).containsOnlyOnce("only once");
    }

    @Test
    void aBuiltInActsOnTheThreadAndAPathIsAMessage() {
        new Moves(server).mention();

        tab.press("Open thread").see(".run", "Lotse").compose("/title Printer").type(Keys.ENTER);
        tab.see(".thread h2", "Printer").see(".forecast", "/title is done.");
        tab.compose("/stop").type(Keys.ENTER).see(".run-end", "was stopped").see(".forecast", "lotse was stopped");
        tab.compose("/tmp/report.txt is empty").type(Keys.ENTER).see(".thread .messages", "/tmp/report.txt is empty");
    }
}
