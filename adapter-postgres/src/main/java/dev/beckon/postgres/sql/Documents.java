package dev.beckon.postgres.sql;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;

/** Turns records into the JSON that is stored, and back. */
public final class Documents {
    private final ObjectMapper mapper;

    /** Stores records as the API writes them. */
    public Documents(ObjectMapper mapper) {
        this.mapper = mapper;
    }

    /** The JSON of a value. */
    public String write(Object value) {
        try {
            return mapper.writeValueAsString(value);
        } catch (JsonProcessingException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }

    /** The value of stored JSON. */
    public <T> T read(String json, Class<T> type) {
        try {
            return mapper.readValue(json, type);
        } catch (JsonProcessingException mayQuoteTheText) {
            throw new IllegalStateException("Stored JSON is no " + type.getName());
        }
    }
}
