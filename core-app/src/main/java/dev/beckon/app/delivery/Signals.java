package dev.beckon.app.delivery;

import dev.beckon.app.model.Event;
import dev.beckon.app.model.Ref;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The events that are not kept and wait for one reader: at most a page, and the rest is lost. Thread-safe. */
final class Signals {
    private final Map<Ref, Event> byResource = new LinkedHashMap<>();
    private final int most;

    Signals(int most) {
        this.most = most;
    }

    /** A newer draft replaces the one that a slow reader has not fetched. */
    synchronized void add(Event signal) {
        if (byResource.size() < most || byResource.containsKey(signal.resource())) {
            byResource.put(signal.resource(), signal);
        }
    }

    synchronized List<Event> take() {
        List<Event> taken = List.copyOf(byResource.values());
        byResource.clear();
        return taken;
    }
}
