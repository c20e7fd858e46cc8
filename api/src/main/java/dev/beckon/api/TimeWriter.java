package dev.beckon.api;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Writes a time as {@link Instant#toString} does, but without its formatter, which is several times slower. */
final class TimeWriter extends JsonSerializer<Instant> {
    @Override
    public void serialize(Instant time, JsonGenerator out, SerializerProvider serializers) throws IOException {
        // Without a fraction, a local time may leave its seconds out.
        out.writeString(time.getNano() == 0 ? time.toString() : LocalDateTime.ofInstant(time, ZoneOffset.UTC) + "Z");
    }
}
