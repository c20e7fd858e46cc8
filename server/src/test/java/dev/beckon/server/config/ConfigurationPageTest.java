package dev.beckon.server.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.app.config.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ConfigurationPageTest {
    private static final Path PAGE = Path.of("..", "docs", "configuration.md");
    private static final String HEAD = "| Key | Default | Meaning |\n|---|---|---|\n";

    @Test
    void thePageEndsWithTheTableOfAllKeys() throws IOException {
        String page = Files.readString(PAGE);
        String expected = page.substring(0, page.indexOf(HEAD)) + HEAD + rows();
        if (Boolean.getBoolean("docs.write")) {
            Files.writeString(PAGE, expected);
        }

        assertThat(Files.readString(PAGE))
                .withFailMessage("docs/configuration.md differs from the keys. To rewrite its table, run:%n"
                        + "mvn -q -Pquick test -Dtest=ConfigurationPageTest -Ddocs.write")
                .isEqualTo(expected);
    }

    @Test
    void everyKeyHasAVariableOfItsOwn() {
        assertThat(Configuration.KEYS)
                .extracting(Configuration::variableOf)
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[A-Z0-9_]+"));
    }

    private static String rows() {
        return Configuration.KEYS.stream()
                .sorted(Comparator.comparing(Key::name))
                .map(key -> "| `%s` | %s | %s |\n"
                        .formatted(
                                key.name(),
                                key.defaultText().isEmpty() ? "not set" : "`" + key.defaultText() + "`",
                                key.description()))
                .collect(Collectors.joining());
    }
}
