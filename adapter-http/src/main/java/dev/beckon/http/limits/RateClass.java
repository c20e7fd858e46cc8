package dev.beckon.http.limits;

import dev.beckon.app.config.Key;
import java.util.List;
import java.util.Locale;

/** The classes that {@code x-rate-limit} names. Each is a token bucket per principal and node. */
public enum RateClass {
    READ(1200, 200, "Reads"),
    MESSAGE(120, 40, "Messages, new threads and cancels"),
    TRIGGER(60, 20, "Command invocations"),
    ADMIN(600, 200, "Administrative changes"),
    AGENT_RUNTIME(12_000, 1000, "An agent's polls, run calls and replies"),
    SIGN_IN(30, 10, "Wrong passwords, per address and per handle");

    private final int perMinute;
    private final int burst;
    private final String counted;

    RateClass(int perMinute, int burst, String counted) {
        this.perMinute = perMinute;
        this.burst = burst;
        this.counted = counted;
    }

    /** The class with this name in lower case. */
    public static RateClass named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** Its two configuration keys. */
    public List<Key<Integer>> keys() {
        return List.of(perMinute(), burst());
    }

    /** An agent's replies are part of its work, and nobody else gets the room that agents need. */
    RateClass of(boolean agent) {
        if (this == MESSAGE || this == AGENT_RUNTIME) {
            return agent ? AGENT_RUNTIME : MESSAGE;
        }
        return this;
    }

    Key<Integer> perMinute() {
        return Key.count("ratelimit." + lowerCase() + ".per_minute", perMinute, counted + ": the steady rate.");
    }

    Key<Integer> burst() {
        return Key.count("ratelimit." + lowerCase() + ".burst", burst, counted + ": the most at once.");
    }

    String lowerCase() {
        return name().toLowerCase(Locale.ROOT);
    }
}
