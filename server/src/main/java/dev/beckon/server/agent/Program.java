package dev.beckon.server.agent;

import dev.beckon.api.model.Run;
import dev.beckon.server.cli.Failure;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The command that answers, and the environment that it gets: the runner's own, less the agent's token. */
final class Program {
    private final List<String> command;
    private final Map<String, String> environment;

    /** Fails with one line unless the command names something that can be run, and is free of the token. */
    Program(List<String> command, Map<String, String> environment, String token) {
        if (command.stream().anyMatch(word -> word.contains(token))) {
            throw new Failure("the program must not get the token: set BECKON_TOKEN before the whole command");
        }
        this.command = List.copyOf(command);
        this.environment = new HashMap<>(environment);
        // By value, since people copy the token from a variable of their own.
        this.environment.values().removeIf(value -> value.contains(token));
        requireRunnable(command.get(0), environment.getOrDefault("PATH", ""));
    }

    /** Starts it directly, never through a shell. */
    Process start(Run run) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command);
        Map<String, String> variables = builder.environment();
        // Variables that stay as they are keep their bytes, whatever the locale.
        variables.keySet().retainAll(environment.keySet());
        environment.forEach(variables::putIfAbsent);
        variables.put("BECKON_RUN_ID", run.id().toString());
        variables.put("BECKON_THREAD_ID", run.threadId().toString());
        variables.put("BECKON_CHANNEL_ID", run.channelId().toString());
        return builder.start();
    }

    private static void requireRunnable(String name, String path) {
        Stream<Path> places = name.contains(File.separator)
                ? Stream.of(Path.of(name))
                : Stream.of(path.split(File.pathSeparator))
                        .flatMap(folder -> Stream.of(name, name + ".exe").map(file -> Path.of(folder, file)));
        List<Path> files = places.filter(Files::isRegularFile).toList();
        if (files.isEmpty()) {
            throw new Failure("the program " + name + " was not found"
                    + (Files.isRegularFile(Path.of(name)) ? " on the PATH: write ./" + name : ""));
        }
        if (files.stream().noneMatch(Files::isExecutable)) {
            throw new Failure("the program " + name + " is not executable: chmod +x it, or name its interpreter first");
        }
    }
}
