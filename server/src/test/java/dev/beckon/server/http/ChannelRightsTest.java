package dev.beckon.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ChannelRightsTest {
    @AutoClose
    final TestServer server = TestServer.start();

    @Test
    void eachReaderLearnsWhatItHoldsAndAStrangerNothing() {
        assertThat(rights("owner")).isEqualTo(Request.object("level", "trigger", "manage", true));
        assertThat(rights("alex")).isEqualTo(Request.object("level", "trigger", "manage", false));
        assertThat(rights("lotse")).isEqualTo(Request.object("level", "write", "manage", false));
        server.as("sam").get("/channels/{}/rights", server.id("Allgemein")).expectProblem(404, "not_found");
    }

    private JsonNode rights(String handle) {
        return server.as(handle)
                .get("/channels/{}/rights", server.id("Allgemein"))
                .expect(200);
    }
}
