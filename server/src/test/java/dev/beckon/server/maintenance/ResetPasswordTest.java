package dev.beckon.server.maintenance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.server.support.Outcome;
import dev.beckon.server.support.TestDatabase;
import dev.beckon.server.support.TestServer;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResetPasswordTest {
    @AutoClose
    final TestServer server = TestServer.start();

    @Test
    void aRandomPasswordReplacesTheOldOneAndItsSessionsOnARunningNode() {
        String printed =
                Commands.succeed(server.database(), "reset-password", "@Owner").strip();

        server.as("owner").get("/me").expectProblem(401, "unauthenticated");
        server.as("alex").get("/me").expect(200);
        server.anonymous()
                .post("/auth/sessions")
                .json("handle", "owner", "password", TestServer.PASSWORD)
                .expect(401);
        Commands.signIn(server.address(), "owner", printed.substring(printed.lastIndexOf(' ') + 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"neue Tür auf", "neue Tür auf\n", "\uFEFFneue Tür auf\r\n\r\n"})
    void aChosenPasswordComesFromStandardInputAndIsNotPrinted(String input) {
        Outcome outcome = withInput(input);

        assertThat(outcome.out() + outcome.err()).contains("is replaced").doesNotContain("neue");
        Commands.signIn(server.address(), "alex", "neue Tür auf");
    }

    @Test
    void aShortPasswordOrAHandleOfNoPersonChangesNothing() {
        assertThat(withInput("short\n").onlyErrorLine()).contains("at least 8 characters");
        assertThat(withInput("").onlyErrorLine()).contains("at least 8 characters");
        for (String handle : List.of("nobody", "lotse")) {
            assertThat(Commands.on(server.database(), "reset-password", handle).onlyErrorLine())
                    .endsWith("No person has this handle.");
        }
        server.as("alex").get("/me").expect(200);
    }

    @Test
    void anEmptyDatabaseStaysEmpty() {
        try (TestDatabase empty = TestDatabase.create()) {
            assertThat(Commands.on(empty, "reset-password", "owner").onlyErrorLine())
                    .endsWith("holds no Beckon instance.");
            assertThat(Commands.content(empty)).isEmpty();
        }
    }

    private Outcome withInput(String input) {
        InputStream own = System.in;
        System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
        try {
            return Commands.on(server.database(), "reset-password", "alex", "--password-stdin");
        } finally {
            System.setIn(own);
        }
    }
}
