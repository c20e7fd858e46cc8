package dev.beckon.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.server.support.Outcome;
import org.junit.jupiter.api.Test;

class MainTest {
    @Test
    void printsItsVersion() {
        assertThat(Outcome.of("--version").out()).matches("Beckon \\d+\\.\\d+\\.\\d+\\R");
    }

    @Test
    void everyCommandHasHelpWithAnExampleOfItself() {
        assertThat(Outcome.of("--help").out()).contains("Example:");
        assertThat(Main.commandLine().getSubcommands().keySet())
                .allSatisfy(name -> assertThat(Outcome.of(name, "--help").out())
                        .containsSubsequence("Example", "beckon.jar " + name));
    }

    @Test
    void aFaultyCommandLineGetsOneLineThatPointsToTheHelp() {
        Outcome outcome = Outcome.of("--colour");

        assertThat(outcome.onlyErrorLine()).isEqualTo("beckon: Unknown option: '--colour'. See: beckon --help");
        assertThat(outcome.status()).isEqualTo(2);
    }
}
