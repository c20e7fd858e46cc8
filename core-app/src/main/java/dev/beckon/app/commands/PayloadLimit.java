package dev.beckon.app.commands;

import dev.beckon.app.Refusal;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.model.Payload;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.Texts;
import java.util.List;
import java.util.function.Function;

/** Refuses what would make an event too large for its readers. */
public final class PayloadLimit {
    private final Function<Payload, String> json;
    private final int maxBytes;

    /** Measures what that function writes, which must be the JSON that readers get. */
    public PayloadLimit(Function<Payload, String> json, Settings settings) {
        this.json = json;
        this.maxBytes = settings.get(AppKeys.PAYLOAD_MAX_BYTES);
    }

    List<FieldError> faults(String pointer, Payload payload) {
        return Texts.utf8Length(json.apply(payload)) <= maxBytes
                ? List.of()
                : List.of(FieldError.of(
                        pointer, FieldError.Code.TOO_LARGE, "Its event may have at most " + maxBytes + " bytes."));
    }

    <P extends Payload> P require(String pointer, P payload) {
        Refusal.unlessValid(faults(pointer, payload));
        return payload;
    }
}
