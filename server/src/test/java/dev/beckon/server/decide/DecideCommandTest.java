package dev.beckon.server.decide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.server.Main;
import dev.beckon.server.support.Outcome;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DecideCommandTest {
    @TempDir
    Path folder;

    @Test
    void everyCaseGetsItsAnswer() throws IOException {
        var cases = DecisionCases.all();

        var outcome = Outcome.of(
                "decide",
                file(cases.stream()
                        .map(example -> example.get("request").toString())
                        .toList()));

        List<String> answers = outcome.out().lines().toList();
        assertThat(outcome.status()).isZero();
        assertThat(answers).hasSameSizeAs(cases).isNotEmpty();
        for (int i = 0; i < cases.size(); i++) {
            DecisionCases.assertAnswers(cases.get(i), DecisionCases.JSON.readTree(answers.get(i)));
        }
    }

    @Test
    void aFaultyLineIsAnsweredTheRestGoOnAndTheStatusIsOne() throws IOException {
        var outcome = Outcome.of("decide", file(List.of("{}", request())));

        assertThat(outcome.status()).isOne();
        assertThat(outcome.out().lines())
                .satisfiesExactly(
                        error -> assertThat(error).startsWith("{\"error\":{\"line\":1,\"field\":\"/message\""),
                        answer -> assertThat(answer).startsWith("{\"outcome\""));
        assertThat(outcome.onlyErrorLine()).contains("Faulty lines: 1");
    }

    @Test
    void withoutAFileItReadsStandardInput() throws IOException {
        InputStream console = System.in;
        System.setIn(new ByteArrayInputStream(request().getBytes(StandardCharsets.UTF_8)));
        try {
            assertThat(Outcome.of("decide").out()).startsWith("{\"outcome\"");
        } finally {
            System.setIn(console);
        }
    }

    @Test
    void aMissingFileIsNamed() {
        assertThat(Outcome.of("decide", folder.resolve("gone.jsonl").toString()).onlyErrorLine())
                .contains("gone.jsonl does not exist");
    }

    @Test
    void answersThatCannotBeWrittenFailTheCommand() throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        var err = new StringWriter();

        int status = Main.commandLine()
                .setOut(new PrintWriter(closed))
                .setErr(new PrintWriter(err))
                .execute("decide", file(List.of(request())));

        assertThat(status).isOne();
        assertThat(err.toString()).contains("Cannot write the answers");
    }

    @Test
    void theDocumentedRequestGetsTheDocumentedAnswer() throws IOException {
        List<String> examples = Files.readAllLines(Path.of("../docs/decide.md")).stream()
                .filter(line -> line.startsWith("{"))
                .toList();

        assertThat(Outcome.of("decide", file(examples.subList(0, 1))).out().strip())
                .isEqualTo(examples.get(1));
    }

    private static String request() throws IOException {
        return DecisionCases.all().get(0).get("request").toString();
    }

    private String file(List<String> lines) throws IOException {
        return Files.write(folder.resolve("requests.jsonl"), lines).toString();
    }
}
