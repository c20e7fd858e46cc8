package dev.beckon.browser;

import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Moves;
import dev.beckon.server.support.TestServer;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BehaviorTest {
    @AutoClose
    final TestServer server = TestServer.start();

    @AutoClose
    final Tab tab = new Tab(server.address());

    @BeforeEach
    void openTheForm() {
        tab.signIn("owner").press("Behaviour").see("main", "no place for secrets");
    }

    @Test
    void thePreviewFollowsTheSwitchesBeforeAnythingIsSaved() {
        tab.see(".preview li:first-child", "no answer");

        tab.toggle("Answer everything").see(".preview li:first-child", "answers in a new thread", "free_response on");

        assertThat(text(stored(), "free_response")).isEqualTo("false");
        tab.press("Discard").see(".preview li:first-child", "no answer");
    }

    @Test
    void aStepUpLosesNothingEvenIfItIsCancelledOrMistyped() {
        tab.fill("Prompt", "Be brief.").fill("Skills", " search \n\ntickets");
        server.advance(Duration.ofMinutes(6));

        tab.press("Save").press("Cancel").see(".save", "Not saved.").seeValue("Prompt", "Be brief.");
        tab.press("Save").fill("Password", "wrong").press("Confirm").see("dialog [role=alert]", "password");
        tab.fill("Password", TestServer.PASSWORD).press("Confirm").see(".save", "Everything is saved.");

        assertThat(text(stored(), "prompt")).isEqualTo("Be brief.");
        assertThat(stored().get("skills")).map(JsonNode::asText).containsExactly("search", "tickets");
    }

    @Test
    void aConflictingEditLosesNeitherSide() {
        tab.fill("Prompt", "Mine.");
        new Moves(server).behave("prompt", "Theirs.", "auto_thread", false);

        tab.press("Save").see(".callout", "Someone else saved first.", "Theirs.", "taken over: off");
        tab.seeValue("Prompt", "Mine.");
        assertThat(text(stored(), "prompt")).isEqualTo("Theirs.");
        tab.press("Save").see(".save", "Everything is saved.");

        assertThat(text(stored(), "prompt")).isEqualTo("Mine.");
        assertThat(text(stored(), "auto_thread")).isEqualTo("false");
    }

    @Test
    void aRefusedValueIsNamedAtItsFieldAndOutlastsAChangeOfPage() {
        tab.fill("Messages of context", "5000").press("Save").see(".field .error", "200");

        tab.press("Back to the chat").press("Behaviour").seeValue("Messages of context", "5000");
    }

    private JsonNode stored() {
        return server.as("owner")
                .get("/channels/{}/behavior", server.id("Allgemein"))
                .expect(200);
    }
}
