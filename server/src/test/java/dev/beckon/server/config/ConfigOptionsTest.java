package dev.beckon.server.config;

import static dev.beckon.server.config.ServerKeys.DATA_DIR;
import static dev.beckon.server.config.ServerKeys.HASH_ITERATIONS;
import static dev.beckon.server.config.ServerKeys.LOG_LEVEL;
import static dev.beckon.server.config.ServerKeys.OWNER_PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.beckon.app.config.Settings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.event.Level;
import picocli.CommandLine;

class ConfigOptionsTest {
    @TempDir
    Path folder;

    @Test
    void theCommandLineBeatsTheEnvironmentWhichBeatsTheFile() throws IOException {
        String file = write("log.level = error\ndata.dir = file\nauth.hash_iterations = 3\n");
        var environment = Map.of("BECKON_LOG_LEVEL", "warn", "BECKON_DATA_DIR", "environment");

        Settings settings = read(environment, "--config", file, "--set", "log.level=debug");

        assertThat(settings.get(LOG_LEVEL)).isEqualTo(Level.DEBUG);
        assertThat(settings.get(DATA_DIR)).isEqualTo("environment");
        assertThat(settings.get(HASH_ITERATIONS)).isEqualTo(3);
        assertThat(read(environment, "--data-dir", "option").get(DATA_DIR)).isEqualTo("option");
    }

    @Test
    void aVariableLosesItsLineEndingAndAnEmptyOrForeignOneIsIgnored() {
        Settings settings =
                read(Map.of("BECKON_OWNER_PASSWORD", " pass \r\n", "BECKON_LOG_LEVEL", "", "BECKON_TOKEN", "x"));

        assertThat(settings.get(OWNER_PASSWORD)).contains(" pass ");
        assertThat(settings.get(LOG_LEVEL)).isEqualTo(Level.INFO);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "owner.password=a\\b=c#d",
                "owner.password = a\\b=c#d  # a comment",
                "owner.password = \"a\\b=c#d\" #a \"comment\"",
                "\uFEFF# a comment\r\n\r\n  Owner.Password\t=\u00A0a\\b=c#d  \r\n",
                "\uFEFFowner.password = \"a\\b=c#d\"\r",
                "owner.password = “a\\b=c#d”",
                "owner.password = 'a\\b=c#d'"
            })
    void aFileIsReadAsPeopleSaveIt(String content) throws IOException {
        assertThat(read(Map.of(), "--config", write(content)).get(OWNER_PASSWORD))
                .contains("a\\b=c#d");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "log.levl = info | log.levl is not a configuration key",
                "log.level = secret | log.level must be one of error, warn, info, debug, trace",
                "owner.password = secret #1 | line 1: put a space after a # that starts a comment, or the value in quotes",
                "#;owner.password: secret | line 2: expected key = value",
                "owner.password=secret;owner.password=secret | line 2: owner.password is set twice"
            })
    void aFaultInAFileIsNamedWithoutItsValue(String lines, String message) throws IOException {
        String file = write(lines.replace(';', '\n'));

        assertThatThrownBy(() -> read(Map.of(), "--config", file))
                .hasMessageEndingWith(message)
                .hasMessageNotContaining("secret");
    }

    @Test
    void quotesKeepWhatWouldBeAComment() throws IOException {
        assertThat(read(Map.of(), "--config", write("owner.password = \" a # b \""))
                        .get(OWNER_PASSWORD))
                .contains(" a # b ");
    }

    @Test
    void aFileThatCannotBeReadIsNamedWithTheCause() throws IOException {
        Path utf16 = Files.writeString(folder.resolve("utf16"), "log.level=info", StandardCharsets.UTF_16);

        assertThatThrownBy(() -> read(Map.of(), "--config", utf16.toString()))
                .hasMessageEndingWith("utf16: it is not UTF-8 text");
        assertThatThrownBy(() -> read(Map.of(), "--config", "missing.conf"))
                .hasMessageEndingWith("missing.conf does not exist");
    }

    @Test
    void aSetWithoutAKeyDoesNotRepeatItsArgument() {
        assertThatThrownBy(() -> read(Map.of(), "--set", "secret"))
                .hasMessage("--set expects KEY=VALUE, such as log.level=debug");
    }

    private String write(String content) throws IOException {
        return Files.writeString(folder.resolve("beckon.conf"), content).toString();
    }

    private static Settings read(Map<String, String> environment, String... arguments) {
        return CommandLine.populateCommand(new ConfigOptions(), arguments)
                .read(environment)
                .settings();
    }
}
