package dev.beckon.http.pipeline;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.beckon.api.Call;
import dev.beckon.app.Caller;
import dev.beckon.http.document.Binding;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Binds a checked request to the types of the generated routes. */
final class CheckedCall implements Call<Caller> {
    private final ObjectMapper json;
    private final @Nullable Caller caller;
    private final UUID correlationId;
    private final Inputs inputs;

    CheckedCall(ObjectMapper json, @Nullable Caller caller, UUID correlationId, Inputs inputs) {
        this.json = json;
        this.caller = caller;
        this.correlationId = correlationId;
        this.inputs = inputs;
    }

    @Override
    public Caller caller() {
        return Objects.requireNonNull(caller, "A public operation has no caller");
    }

    @Override
    public UUID correlationId() {
        return correlationId;
    }

    @Override
    public <T> @Nullable T parameter(String name, Class<T> type) {
        JsonNode value = inputs.parameter(name);
        return value == null ? null : Binding.bind(json, "/" + name, value, type);
    }

    @Override
    public <T> List<T> parameters(String name, Class<T> type) {
        JsonNode values = inputs.parameter(name);
        return values == null
                ? List.of()
                : values.valueStream()
                        .map(item -> Binding.bind(json, "/" + name, item, type))
                        .toList();
    }

    @Override
    public @Nullable Long expectedVersion() {
        return inputs.expectedVersion();
    }

    @Override
    public <T> T body(Class<T> type) {
        return Binding.bind(json, "", inputs.body(), type);
    }
}
