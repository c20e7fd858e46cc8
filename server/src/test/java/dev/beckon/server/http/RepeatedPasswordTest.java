package dev.beckon.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.server.support.Client;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.TestServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RepeatedPasswordTest {
    @AutoClose
    final TestServer server = TestServer.start();

    @Test
    void aKeyWithAnotherPasswordIsNoRepeatAndWhatIsStoredDependsOnASecret() {
        Client owner = server.as("owner");
        JsonNode made = create(owner, "the first password").expect(201);

        assertThat(create(owner, "the first password").expect(201)).isEqualTo(made);
        create(owner, "the second password").expectProblem(422, "idempotency_key_reuse");
        create(server.signIn("owner"), "the first password").expectProblem(422, "idempotency_key_reuse");
    }

    private static Request create(Client owner, String password) {
        return owner.post("/users")
                .idempotencyKey("once")
                .json("handle", "robin2", "display_name", "Robin", "password", password);
    }
}
