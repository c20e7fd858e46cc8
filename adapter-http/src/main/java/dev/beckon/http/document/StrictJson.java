package dev.beckon.http.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.beckon.app.Refusal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;

/** Reads JSON that strangers sent: one value, in UTF-8, with each member once and of bounded depth and size. */
public final class StrictJson {
    private static final int DEPTH = 32;
    private static final int TOKENS = 100_000;
    private static final int NAME_OR_NUMBER_LENGTH = 256;

    private static final ObjectReader READER = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEPTH)
                            .maxTokenCount(TOKENS)
                            .maxNameLength(NAME_OR_NUMBER_LENGTH)
                            .maxNumberLength(NAME_OR_NUMBER_LENGTH)
                            .build())
                    // The table of names is shared by all requests, and senders must not be able to fill it.
                    .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                    .build())
            .reader()
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY);

    private StrictJson() {}

    /**
     * The value in these bytes, or a missing node if they hold only white space.
     *
     * @throws Refusal {@code malformed_request}, with the cause and none of the text
     */
    public static JsonNode read(byte[] bytes) {
        try {
            return read(StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString());
        } catch (CharacterCodingException e) {
            throw malformed("The JSON is not valid UTF-8.");
        }
    }

    /** The same for text that is already decoded. A byte order mark makes no difference. */
    public static JsonNode read(String text) {
        try {
            return READER.readTree(text.startsWith("\uFEFF") ? text.substring(1) : text);
        } catch (StreamConstraintsException e) {
            throw malformed(
                    "The JSON passes a limit: %d levels of nesting, %d tokens, or %d characters in a name or number."
                            .formatted(DEPTH, TOKENS, NAME_OR_NUMBER_LENGTH));
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String where = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw malformed("The JSON " + cause(e) + where + ".");
        }
    }

    /** Jackson's own messages quote the input, which may be a secret. */
    private static String cause(JsonProcessingException e) {
        if (e instanceof JsonEOFException) {
            return "ends too early";
        }
        if (e instanceof MismatchedInputException) {
            return e.getOriginalMessage().startsWith("Duplicate") ? "repeats a member" : "goes on after its value";
        }
        return "is not well formed";
    }

    private static Refusal malformed(String detail) {
        return Refusal.of(Refusal.Code.MALFORMED_REQUEST, detail);
    }
}
