package dev.beckon.server.config;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that set configuration keys; add them with picocli's {@code @Mixin}. */
public class KeyOptions {
    @Option(names = "--config", paramLabel = "FILE", description = "A file with one key = value a line.")
    private @Nullable Path file;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Sets one configuration key; may be repeated.")
    private List<String> assignments = new ArrayList<>();

    /** The file, then the environment, then the command line: the later wins. */
    public Configuration read(Map<String, String> environment) {
        return Configuration.defaults()
                .with(file == null ? Map.of() : Assignments.inFile(file))
                .withEnvironment(environment)
                .with(Assignments.inArguments(assignments));
    }
}
