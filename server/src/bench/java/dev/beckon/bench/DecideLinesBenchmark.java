package dev.beckon.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.beckon.http.decisions.DecisionLines;
import dev.beckon.testkit.CaseExport;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** One line of the {@code decide} command, against Jackson alone: its tokens read, and a ready answer written. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(DecideLinesBenchmark.LINES)
public class DecideLinesBenchmark {
    static final int LINES = 10_000;

    private static final ObjectMapper JSON = new ObjectMapper();

    private byte[] requests;
    private List<TokenBuffer> answers;

    @Setup
    public void prepare() throws IOException {
        List<String> cases = new ArrayList<>(CaseExport.lines().toList());
        Collections.shuffle(cases, new Random(1));
        StringBuilder lines = new StringBuilder();
        for (String example : cases.subList(0, LINES)) {
            lines.append(JSON.readTree(example).get("request")).append('\n');
        }
        requests = lines.toString().getBytes(UTF_8);
        StringWriter out = new StringWriter();
        long faulty = DecisionLines.answerAll(new ByteArrayInputStream(requests), out);
        answers = JSON.readerFor(TokenBuffer.class)
                .<TokenBuffer>readValues(out.toString())
                .readAll();
        if (faulty > 0 || answers.size() != LINES) {
            throw new IllegalStateException("Not every line was answered.");
        }
    }

    @Benchmark
    public long beckon() throws IOException {
        return DecisionLines.answerAll(new ByteArrayInputStream(requests), nowhere());
    }

    @Benchmark
    public void jackson(Blackhole sink) throws IOException {
        try (JsonParser in = JSON.createParser(new ByteArrayInputStream(requests));
                JsonGenerator out = JSON.createGenerator(nowhere())) {
            for (TokenBuffer answer : answers) {
                do {
                    if (in.nextToken() == JsonToken.VALUE_STRING) {
                        sink.consume(in.getText());
                    }
                } while (!in.getParsingContext().inRoot());
                answer.serialize(out);
            }
        }
    }

    private static Writer nowhere() {
        return new OutputStreamWriter(OutputStream.nullOutputStream(), UTF_8);
    }
}
