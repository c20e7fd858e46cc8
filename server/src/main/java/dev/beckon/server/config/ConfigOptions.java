package dev.beckon.server.config;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that opens a lasting instance: its keys and its data folder. */
public final class ConfigOptions extends KeyOptions {
    @Option(names = "--data-dir", paramLabel = "DIR", description = "The data folder (default: beckon-data).")
    private @Nullable String dataDir;

    @Override
    public Configuration read(Map<String, String> environment) {
        Configuration given = super.read(environment);
        return dataDir == null ? given : given.with(ServerKeys.DATA_DIR, dataDir);
    }
}
