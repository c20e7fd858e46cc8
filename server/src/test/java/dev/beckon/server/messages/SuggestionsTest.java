package dev.beckon.server.messages;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.TestServer;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What explain suggests, and that doing it gets an answer. */
class SuggestionsTest {
    @AutoClose
    final TestServer server = TestServer.start("run.max_followups=1");

    @Test
    void aSilentMessageWantsAMentionOrASwitchAndAnAnsweredOneNothing() {
        assertThat(suggested("alex", "Allgemein", "hello"))
                .containsExactly(
                        "lotse: mention_agent", "lotse: turn_off_require_mention", "lotse: turn_on_free_response");
        assertThat(explain("alex", server.mainThread("Allgemein"), "@lotse hello")
                        .has("suggestions"))
                .isFalse();
        assertThat(suggested("lotse", "Allgemein", "hello")).isEmpty();
    }

    @Test
    void aWriterGetsAnAnswerOnceTheSuggestedRightIsGranted() {
        grant("sam", "Allgemein", "write");
        assertThat(suggested("sam", "Allgemein", "@lotse hello")).containsExactly("lotse: grant_author_trigger");

        grant("sam", "Allgemein", "trigger");

        assertThat(server.say("sam", "Allgemein", "@lotse hello")
                        .at("/dispatch/outcome")
                        .asText())
                .isEqualTo("invoke");
    }

    @Test
    void anAgentThatTheCallerCannotSeeIsNeverNamed() {
        assertThat(suggested("alex", "Allgemein", "@texter hello"))
                .isEqualTo(suggested("alex", "Allgemein", "@nobody hello"));
        assertThat(suggested("owner", "Allgemein", "@texter hello"))
                .containsExactly("lotse: mention_agent", "texter: turn_on_allow_mentioned_agents grant_agent_write");
    }

    @Test
    void nothingIsSuggestedThatTheRightsCheckWouldStillRefuse() {
        grant("alex", "Notizen", "write");

        assertThat(suggested("alex", "Notizen", "@assistent hello")).isEmpty();
        assertThat(suggested("owner", "Notizen", "hello")).contains("assistent: mention_agent");
    }

    @Test
    void aDisabledOperatorHasToBeEnabled() {
        server.as("owner").post("/principals/{}/disable", server.id("lotse")).expect(200);

        assertThat(suggested("alex", "Allgemein", "hello")).contains("lotse: mention_agent enable_agent");
    }

    @Test
    void aDisabledAgentThatIsMentionedNeedsNoSecondMention() {
        server.as("owner").post("/principals/{}/disable", server.id("lotse")).expect(200);

        assertThat(suggested("alex", "Allgemein", "@lotse hello")).containsExactly("lotse: enable_agent");
    }

    @Test
    void aDisabledGuestIsSuggestedOnlyToThoseWhoSeeItAndGetNoAnswer() {
        server.as("owner").post("/principals/{}/disable", server.id("texter")).expect(200);

        assertThat(suggested("owner", "Allgemein", "@texter hello"))
                .startsWith("lotse: mention_agent")
                .endsWith("texter: turn_on_allow_mentioned_agents grant_agent_write enable_agent");
        assertThat(suggested("owner", "Allgemein", "@texter @lotse hello")).isEmpty();
        assertThat(suggested("alex", "Allgemein", "@texter hello"))
                .isEqualTo(suggested("alex", "Allgemein", "@nobody hello"));
    }

    @Test
    void aRunThatIsFullOfFollowUpsHasToEnd() {
        UUID thread = UUID.fromString(server.say("alex", "Allgemein", "@lotse hello")
                .at("/dispatch/thread_id")
                .asText());
        server.as("alex")
                .post("/threads/{}/messages", thread)
                .json("content_md", "one")
                .expect(201);

        assertThat(inWords(explain("alex", thread, "two"))).containsExactly("lotse: wait_for_run");
    }

    private void grant(String handle, String channel, String level) {
        server.as("owner")
                .post("/grants")
                .json(
                        "subject_id",
                        server.id(handle),
                        "target_kind",
                        "channel",
                        "target_id",
                        server.id(channel),
                        "level",
                        level)
                .expect(201);
    }

    private List<String> suggested(String handle, String channel, String text) {
        return inWords(explain(handle, server.mainThread(channel), text));
    }

    private JsonNode explain(String handle, UUID thread, String text) {
        return server.as(handle)
                .post("/threads/{}/explain", thread)
                .json("content_md", text)
                .expect(200);
    }

    private List<String> inWords(JsonNode explained) {
        return explained
                .path("suggestions")
                .valueStream()
                .map(advice -> handleOf(advice.get("agent_id").asText()) + ": "
                        + String.join(
                                " ",
                                advice.get("changes")
                                        .valueStream()
                                        .map(JsonNode::asText)
                                        .toList()))
                .toList();
    }

    private String handleOf(String id) {
        return List.of("lotse", "texter", "runner", "assistent").stream()
                .filter(handle -> server.id(handle).toString().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
