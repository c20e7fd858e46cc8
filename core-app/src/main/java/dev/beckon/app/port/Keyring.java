package dev.beckon.app.port;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * What tokens are signed with.
 *
 * @param keys newest first, so the first one signs; empty only before the first start is complete
 * @param publishedUntil by {@code kid}, for each key that no longer signs
 */
public record Keyring(UUID instanceId, List<SigningKey> keys, Map<String, Instant> publishedUntil) {

    /** The keys whose tokens can still be valid. */
    public List<SigningKey> published(Instant now) {
        return keys.stream()
                .filter(key -> now.isBefore(publishedUntil.getOrDefault(key.kid(), Instant.MAX)))
                .toList();
    }
}
