package dev.beckon.http.decisions;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.beckon.app.Refusal;
import dev.beckon.domain.text.FieldError;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Answers requests in JSON Lines, one line for each, in constant memory. A faulty line does not stop the rest. */
public final class DecisionLines {
    /** The longest line, which holds thousands of mentions. */
    public static final int MAX_LINE_BYTES = 1 << 20;

    private static final int MAX_NAME_OR_NUMBER_LENGTH = 256;
    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(StandardCharsets.UTF_8);
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNameLength(MAX_NAME_OR_NUMBER_LENGTH)
                    .maxNumberLength(MAX_NAME_OR_NUMBER_LENGTH)
                    .build())
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .rootValueSeparator((String) null)
            .build();

    private DecisionLines() {}

    /**
     * Reads UTF-8 to its end, skipping empty lines, and closes neither stream.
     *
     * @return how many lines were answered with an error
     */
    public static long answerAll(InputStream in, Writer out) throws IOException {
        long faulty = 0;
        try (JsonGenerator answers = JSON.createGenerator(out)) {
            Lines lines = new Lines(in, MAX_LINE_BYTES, answers);
            for (long number = 1; lines.next(); number++) {
                try {
                    answer(lines, answers);
                } catch (Refusal refusal) {
                    writeError(number, refusal.errors().get(0), answers);
                    faulty++;
                }
            }
        }
        return faulty;
    }

    private static void answer(Lines line, JsonGenerator answers) throws IOException {
        if (line.tooLong()) {
            throw ofLine("The line is longer than " + MAX_LINE_BYTES + " bytes.");
        }
        int skipped = startsWithByteOrderMark(line) ? BYTE_ORDER_MARK.length : 0;
        Answer answer;
        try (JsonParser json = JSON.createParser(line.buffer(), line.start() + skipped, line.length() - skipped)) {
            if (json.nextToken() == null) {
                return;
            }
            answer = Requests.answer(json);
            if (json.nextToken() != null) {
                throw ofLine("The line goes on after its request. Put each request on a line of its own.");
            }
        } catch (JsonProcessingException e) {
            throw ofLine(cause(e));
        }
        answer.writeTo(answers);
        answers.writeRaw('\n');
    }

    /** On any line, since files that each have one get concatenated. */
    private static boolean startsWithByteOrderMark(Lines line) {
        int end = line.start() + Math.min(line.length(), BYTE_ORDER_MARK.length);
        return Arrays.equals(line.buffer(), line.start(), end, BYTE_ORDER_MARK, 0, BYTE_ORDER_MARK.length);
    }

    /** Jackson's own messages quote the input. */
    private static String cause(JsonProcessingException e) {
        if (e instanceof StreamConstraintsException) {
            return "A name or a number is longer than " + MAX_NAME_OR_NUMBER_LENGTH + " characters.";
        }
        if (e instanceof JsonEOFException) {
            return "The line ends inside its JSON. Put each request on one line.";
        }
        return "Expected JSON in UTF-8, with straight quotes; the line departs from that near byte "
                + e.getLocation().getColumnNr() + ".";
    }

    private static Refusal ofLine(String detail) {
        return Refusal.invalid("", FieldError.Code.INVALID, detail);
    }

    private static void writeError(long line, FieldError error, JsonGenerator answers) throws IOException {
        answers.writeStartObject();
        answers.writeObjectFieldStart("error");
        answers.writeNumberField("line", line);
        answers.writeStringField("field", error.pointer());
        answers.writeStringField("detail", error.detail());
        answers.writeEndObject();
        answers.writeEndObject();
        answers.writeRaw('\n');
    }
}
