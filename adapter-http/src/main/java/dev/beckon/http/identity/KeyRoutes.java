package dev.beckon.http.identity;

import dev.beckon.api.routes.KeysApi;
import dev.beckon.app.Caller;
import dev.beckon.app.identity.SigningKeys;
import java.util.UUID;

/** The keys that sign invocation tokens. */
public final class KeyRoutes implements KeysApi<Caller> {
    private final SigningKeys keys;

    /** Calls these use cases. */
    public KeyRoutes(SigningKeys keys) {
        this.keys = keys;
    }

    @Override
    public Object getKeys(UUID correlationId) {
        return keys.published();
    }

    @Override
    public Object rotateKeys(Caller caller) {
        return keys.rotate(caller);
    }
}
