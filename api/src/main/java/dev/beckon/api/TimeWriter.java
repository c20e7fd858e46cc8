package dev.beckon.api;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;

/** Writes a time as {@link Instant#toString} does, but without its formatter, which is several times slower. */
final class TimeWriter extends JsonSerializer<Instant> {
    @Override
    public void serialize(Instant time, JsonGenerator out, SerializerProvider serializers) throws IOException {
        // Without a fraction, a local time may leave its seconds out.
        out.writeString(
                time.get(ChronoField.NANO_OF_SECOND) == 0
                        ? time.toString()
                        : LocalDateTime.ofInstant(time, ZoneOffset.UTC) + "Z");
    }
}
