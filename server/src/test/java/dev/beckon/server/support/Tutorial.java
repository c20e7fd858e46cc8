package dev.beckon.server.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs the shell blocks of {@code docs/tutorial.md} as they are written, but on a free port. */
public final class Tutorial implements AutoCloseable {
    /** The jar is built after the tests, so {@code java -jar} runs its classes instead. */
    private static final String JAVA = """
            program=("$@")
            java() { [ "$1 $2" = "-jar server/target/beckon.jar" ]; shift 2; exec "${program[@]}" "$@"; }
            """;

    private final Deque<BeckonProcess> processes = new ArrayDeque<>();
    private final Path folder;
    private final List<String> blocks;
    private final List<String> quotes;
    private final URI address;
    private final String password;

    /** Runs the first block, which starts the server. */
    public Tutorial(Path folder) throws IOException {
        this.folder = folder;
        String page = Files.readString(Path.of("../docs/tutorial.md"));
        blocks = find("(?s)```sh\n(.*?)```", page);
        quotes = find("(?m)((?:^> .*\n)+)", page).stream()
                .map(quote -> quote.replaceAll("(?m)^> ", "").strip())
                .toList();
        assertThat(blocks).as("the blocks that this class runs").hasSize(3);
        BeckonProcess server = run(blocks.get(0));
        address = server.address();
        password = server.awaitOutput("shown only now: (\\S+)");
    }

    public URI address() {
        return address;
    }

    public String password() {
        return password;
    }

    /** What the page quotes from the screen, in its order. */
    public String quote(int index) {
        return quotes.get(index);
    }

    /** Runs the other blocks, which write the script and start it as the agent. */
    public void startAgent(String token) throws IOException {
        assertThat(run(blocks.get(1)).outcome()).isEqualTo(new Outcome(0, "", ""));
        run(blocks.get(2).replace("YOUR_TOKEN", token).replace("http://127.0.0.1:8080", address.toString()))
                .awaitOutput("(@scout is listening)");
    }

    /** Runs any commands in the same way, until this is closed. */
    public BeckonProcess run(String commands) throws IOException {
        processes.push(new BeckonProcess(List.of("bash", "-ec", JAVA + commands, "bash"), folder, Map.of()));
        return processes.peek();
    }

    @Override
    public void close() {
        processes.forEach(BeckonProcess::close);
    }

    private static List<String> find(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
