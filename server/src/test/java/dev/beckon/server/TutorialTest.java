package dev.beckon.server;

import static dev.beckon.server.support.Moves.each;
import static dev.beckon.server.support.Moves.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Tutorial;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tutorial's commands, with API calls in place of its clicks. The browser tests make those too. */
class TutorialTest {
    @Test
    void itsCommandsLeadFromAnEmptyFolderToTheAnswerThatItQuotes(@TempDir Path folder) throws Exception {
        try (Tutorial tutorial = new Tutorial(folder)) {
            Client anyone = new Client(tutorial.address());
            Client owner = anyone.as(text(
                    create(anyone, "/auth/sessions", "handle", "owner", "password", tutorial.password()), "token"));
            JsonNode scout = create(owner, "/agents", "handle", "scout", "display_name", "Scout");
            JsonNode team = create(owner, "/spaces", "name", "Team");
            JsonNode general = create(owner, "/spaces/" + text(team, "id") + "/channels", "name", "General");
            owner.put("/channels/{}/operator", general)
                    .json("mode", "agent", "agent_id", text(scout, "id"))
                    .expect(200);
            tutorial.startAgent(text(create(owner, "/principals/" + text(scout, "id") + "/tokens"), "token"));
            String messages = "/threads/" + text(general, "main_thread_id") + "/messages";

            String thread = text(create(owner, messages, "content_md", "@scout hello"), "/dispatch/thread_id");
            JsonNode unanswered = create(owner, messages, "content_md", "Is anyone there?");

            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(each(
                                    owner.get("/threads/{}/messages", thread)
                                            .expect(200)
                                            .get("items"),
                                    "content_md"))
                            .contains(tutorial.quote(1)));
            assertThat(text(unanswered, "/dispatch/explanation")).isEqualTo(tutorial.quote(2));
        }
    }

    private static JsonNode create(Client client, String path, Object... members) {
        return client.post(path).json(members).expect(201);
    }
}
