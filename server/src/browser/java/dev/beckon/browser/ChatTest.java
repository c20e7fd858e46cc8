package dev.beckon.browser;

import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.TestServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ChatTest {
    @AutoClose
    final TestServer server = TestServer.start();

    @AutoClose
    final Tab tab = new Tab(server.address());

    final Moves moves = new Moves(server);

    @Test
    void aRunShowsItsDraftAndSaysWhenItWasStoppedWithoutAReply() {
        tab.signIn("alex").see("h1", "Allgemein").see(".state", "No messages yet");
        JsonNode message = moves.mention();
        tab.see(".message", "waiting for the agent").press("Open thread").see(".run", "has not started yet");

        moves.start(message, moves.token("agent.invocation")).expect(200);
        tab.see(".run", "is working");
        draft(message, "Let me");
        tab.see(".draft", "Let me");
        draft(message, "Let me **look**");
        tab.see(".draft strong", "look").press("Stop").see(".run", "is stopping");
        moves.finish(message, "cancelled").expect(200);

        tab.see(".run-end", "Lotse was stopped without a reply")
                .see(".parent", "cancelled")
                .seeNo(".draft");
    }

    @Test
    void whyMarksTheDecidingStepAndSaysWhatWouldHelp() {
        server.say("alex", "Allgemein", "Is anyone there?");
        moves.grant("sam", "write", "Allgemein");
        server.say("sam", "Allgemein", "@lotse may I?");

        tab.signIn("alex").press("Why?", "Is anyone there?");
        tab.see("[aria-current=step][data-step=mentions]", "no answer")
                .see(".verdict", "require_mention on")
                .see(".advice", "@lotse", "mention the agent", "turn free_response on");
        tab.press("Why?", "may I?")
                .see("[aria-current=step][data-step=trigger_right]", "rejected")
                .see(".advice", "If you send this text now, lotse will answer in a new thread.");
    }

    @Test
    void aRedactedMessageLeavesThePageAndOnlyOnesOwnAreOffered() {
        JsonNode secret = server.say("alex", "Allgemein", "the key is hunter2");
        server.say("owner", "Allgemein", "careful");

        tab.signIn("alex").see(".messages", "careful").press("Redact").press("Redact");

        tab.see(".redacted", "This message was redacted.");
        assertThat(tab.text("main")).doesNotContain("hunter2", "Redact\n").contains("careful");
        assertThat(text(moves.reread(secret), "redacted")).isEqualTo("true");
    }

    @Test
    void anOutageIsShownAndLosesNeitherTypedTextNorMessages() {
        tab.signIn("alex").compose("still here");
        var otherNode = server.addNode();
        server.stop();
        tab.see(".offline", "Reconnecting").type(Keys.ENTER).see(".fault", "cannot be reached");
        server.as("owner")
                .at(otherNode)
                .post("/threads/{}/messages", server.mainThread("Allgemein"))
                .json("content_md", "while you were away")
                .expect(201);

        server.restart();

        tab.see(".messages", "while you were away").seeNo(".offline:not(:empty)");
        tab.type(Keys.ENTER).see(".messages", "still here");
    }

    @Test
    void aSessionThatEndsLeadsToTheSignInAndKeepsTheTypedText() {
        tab.signIn("alex").compose("half a thought");

        server.as("owner")
                .patch("/users/{}", server.id("alex"))
                .json("password", "another long password")
                .expect(200);

        tab.fill("Handle", "alex")
                .fill("Password", TestServer.PASSWORD)
                .press("Sign in")
                .see("[role=alert]", "password");
        tab.signIn("alex", "another long password").see("textarea", "half a thought");
    }

    @Test
    void olderMessagesLoadOnRequestAndTheReaderKeepsTheirPlace() {
        for (int i = 1; i <= 55; i++) {
            server.say("alex", "Allgemein", "Number " + i + ".");
        }

        tab.signIn("alex").see(".messages", "Number 55.").seeOnScreen("Number 55.");
        assertThat(tab.text(".messages")).doesNotContain("Number 5.");

        tab.press("Show older messages").see(".messages", "Number 1.");
        server.say("owner", "Allgemein", "Newest.");
        tab.see(".messages", "Newest.").seeOnScreen("Number 6.");
        assertThat(tab.text(".messages")).containsSubsequence("Number 1.", "Number 5.", "Number 6.", "Number 55.");
    }

    @Test
    void aReaderOrAFrozenChannelHasNoComposer() {
        moves.grant("robin", "read", "Allgemein");

        tab.signIn("robin").see(".closed", "not write in it").seeNo("textarea");
        assertThat(tab.text("body")).doesNotContain("Behaviour", "Administration");
        moves.freeze();

        tab.see(".closed", "read-only");
    }

    @Test
    void aNarrowScreenReachesForumsAndDirectMessagesThroughTheMenu() {
        tab.signIn("robin").resize(375, 700).seeNo("nav");

        tab.press("New thread").fill("Title", "Release plan").press("Start").see(".thread h2", "Release plan");
        tab.compose("first").type(Keys.ENTER).see(".messages", "first").press("Close the thread");
        tab.press("Menu")
                .press("New direct message")
                .choose("With", "Sam")
                .press("Open")
                .see("h1", "Sam");
        tab.seeNo("nav").compose("psst " + "x".repeat(200)).type(Keys.ENTER).see(".messages", "psst");

        assertThat(tab.run("return document.documentElement.scrollWidth")).isEqualTo(375L);
    }

    private void draft(JsonNode message, String content) {
        server.as("lotse")
                .put("/runs/{}/draft", text(message, "run_id"))
                .json("content_md", content)
                .expect(200);
    }
}
