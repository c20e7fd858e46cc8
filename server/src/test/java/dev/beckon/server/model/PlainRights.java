package dev.beckon.server.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Who may invoke the operator of a channel, said again without the product's code. Times are minutes. */
final class PlainRights {
    final Set<String> disabled = new HashSet<>();
    final Set<String> readOnly = new HashSet<>();
    /** When a person's {@code trigger} on a channel ends. Everyone may always write. */
    final Map<List<String>, Integer> triggerUntil = new HashMap<>();

    int now;

    /** The reason that refused work shows, or null. */
    String refusal(String person, PlainThread thread) {
        if (disabled.contains(person)) {
            return "user_disabled";
        }
        if (triggerUntil.getOrDefault(List.of(person, thread.channel), 0) <= now) {
            return "access_revoked";
        }
        if (readOnly.contains(thread.channel)) {
            return "channel_read_only";
        }
        return disabled.contains(thread.agent) ? "agent_disabled" : null;
    }
}
