package dev.beckon.domain.access;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Grants by their target, so that a check costs the same however many there are elsewhere. */
public final class Grants {
    /** No grants. */
    public static final Grants NONE = new Grants(List.of());

    private final Map<@Nullable UUID, List<Grant>> byTarget = new HashMap<>();

    /** Indexes the grants, valid or not. */
    public Grants(List<Grant> grants) {
        for (Grant grant : grants) {
            byTarget.computeIfAbsent(grant.targetId(), target -> new ArrayList<>())
                    .add(grant);
        }
    }

    /** Every space and channel that a grant names, and null if one is on the instance. */
    public Set<@Nullable UUID> targets() {
        return Collections.unmodifiableSet(byTarget.keySet());
    }

    /** What the valid grants on the instance, the space and the channel add up to. */
    Rights on(@Nullable UUID spaceId, @Nullable UUID channelId, Instant now) {
        return on(null, now).and(on(spaceId, now)).and(on(channelId, now));
    }

    private Rights on(@Nullable UUID targetId, Instant now) {
        Rights rights = Rights.NONE;
        for (Grant grant : byTarget.getOrDefault(targetId, List.of())) {
            if (grant.isValidAt(now)) {
                rights = rights.and(new Rights(grant.level(), grant.manage()));
            }
        }
        return rights;
    }
}
