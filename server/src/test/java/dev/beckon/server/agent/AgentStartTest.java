package dev.beckon.server.agent;

import static dev.beckon.server.agent.RunnerUnderTest.tokenOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.server.support.TestServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each mistake at the start of the runner gets one line. */
class AgentStartTest {
    @AutoClose
    private static final TestServer SERVER = TestServer.start();

    private final Map<String, String> lotse = tokenOf(SERVER, "lotse");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "-- no-such-program | the program no-such-program was not found",
                "-- pom.xml | was not found on the PATH: write ./pom.xml",
                "-- ./pom.xml | the program ./pom.xml is not executable",
                "--parallel 0 -- cat | --parallel must be at least 1",
                "--timeout 5 -- cat | --timeout must be a length of time such as",
                "--consumer a/b -- cat | --consumer must be a name",
                "--input xml -- cat | Invalid value for option '--input'",
                "--parallel 1 | Missing required parameter: 'PROGRAM'"
            })
    void aFaultyArgumentIsNamed(String arguments, String line) {
        assertThat(errorOf(lotse, SERVER.address(), arguments)).contains(line);
    }

    @ParameterizedTest
    @CsvSource({
        "'', BECKON_TOKEN is not set",
        "Bearer canary, must hold the token alone",
        "canary, Beckon refuses BECKON_TOKEN"
    })
    void aBadTokenIsNamedButNotShown(String token, String line) {
        assertThat(errorOf(Map.of("BECKON_TOKEN", token), SERVER.address(), "cat"))
                .contains(line)
                .doesNotContain("canary");
    }

    @ParameterizedTest
    @CsvSource({
        "-- BECKON_TOKEN=canary cat, must not get the token",
        "-- echo canary, must not get the token",
        "--token=canary -- cat, Unknown option: '--token=...'"
    })
    void aTokenAmongTheArgumentsIsNeitherPassedOnNorShown(String arguments, String line) {
        assertThat(errorOf(Map.of("BECKON_TOKEN", "canary"), SERVER.address(), arguments))
                .contains(line)
                .doesNotContain("canary");
    }

    @Test
    void aPersonsTokenIsRefused() {
        assertThat(errorOf(tokenOf(SERVER, "alex"), SERVER.address(), "cat"))
                .endsWith("the token belongs to alex, who is not an agent");
    }

    @Test
    void aWrongAddressIsNamed() throws IOException {
        try (Socket notListening = new Socket();
                MeddlingProxy otherSite = new MeddlingProxy(SERVER.address(), (path, answer) -> "<html>")) {
            notListening.bind(new InetSocketAddress(SERVER.address().getHost(), 0));
            String closed = "http://127.0.0.1:" + notListening.getLocalPort();

            assertThat(errorOf(lotse, closed, "cat")).endsWith("no answer from " + closed + ": cannot connect");
            assertThat(errorOf(lotse, otherSite.address(), "cat")).contains("does not answer as Beckon does");
        }
        assertThat(errorOf(lotse, SERVER.address().getAuthority(), "cat")).contains("--url must be an address");
        assertThat(errorOf(lotse, SERVER.address() + "/chat", "cat")).contains("Beckon's API is not at");
    }

    private static String errorOf(Map<String, String> variables, Object url, String arguments) {
        try (RunnerUnderTest runner = new RunnerUnderTest(SERVER, variables, url, arguments.split(" "))) {
            return runner.outcome().onlyErrorLine();
        }
    }
}
