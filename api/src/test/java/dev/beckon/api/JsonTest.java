package dev.beckon.api;

import static java.time.temporal.ChronoUnit.MICROS;
import static java.time.temporal.ChronoUnit.MILLIS;
import static java.time.temporal.ChronoUnit.MINUTES;
import static java.time.temporal.ChronoUnit.NANOS;
import static java.time.temporal.ChronoUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.api.model.SignIn;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class JsonTest {
    private static final String TEXT =
            "{\"run_state\":\"waiting_input\",\"created_at\":\"2027-01-04T10:00:00.500Z\",\"read_only\":true}";
    private static final Sample SAMPLE =
            new Sample(State.WAITING_INPUT, Instant.parse("2027-01-04T10:00:00.5Z"), null, true);

    private final ObjectMapper json = Json.newMapper();

    public enum State {
        WAITING_INPUT
    }

    public record Sample(State runState, Instant createdAt, String reason, boolean readOnly) {
        public boolean isWaiting() {
            return runState == State.WAITING_INPUT;
        }
    }

    @Test
    void writesTheComponentsOfARecordAndNothingElse() throws Exception {
        assertThat(json.writeValueAsString(SAMPLE)).isEqualTo(TEXT);
    }

    @Test
    void writesEveryTimeAsTheJdkDoes() throws Exception {
        Random random = new Random(1);
        for (int i = 0; i < 10_000; i++) {
            Instant time = Instant.ofEpochSecond(random.nextLong(4_000_000_000L), random.nextInt(1_000_000_000))
                    .truncatedTo(
                            List.of(NANOS, MICROS, MILLIS, SECONDS, MINUTES).get(i % 5));
            assertThat(json.writeValueAsString(time)).isEqualTo("\"" + time + "\"");
        }
    }

    @Test
    void readsWhatItWrites() throws Exception {
        assertThat(json.readValue(TEXT, Sample.class)).isEqualTo(SAMPLE);
    }

    @Test
    void skipsMembersThatANewerWriterAdded() throws Exception {
        assertThat(json.readValue(TEXT.replace("}", ",\"added\":1}"), Sample.class))
                .isEqualTo(SAMPLE);
    }

    @Test
    void generatedRecordsPrintNoValue() {
        assertThat(new SignIn("alex", "a secret")).hasToString("SignIn");
    }
}
