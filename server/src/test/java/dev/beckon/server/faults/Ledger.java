package dev.beckon.server.faults;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;

/** All that clients were told, and that agents saw. Any thread may add to it. */
final class Ledger {
    /** The acknowledged messages, by their texts, which all differ. */
    final Map<String, Told> messages = new ConcurrentHashMap<>();
    /** One entry for each token that started a run. */
    final Collection<Taken> starts = new ConcurrentLinkedQueue<>();

    final Set<Taken> absorbed = ConcurrentHashMap.newKeySet();
    final Set<UUID> finished = ConcurrentHashMap.newKeySet();
    /** The runs whose agent died after it had started them. */
    final Set<UUID> abandoned = ConcurrentHashMap.newKeySet();
    /** For each consumer, the id of every event that it got, by {@code seq}. */
    final Map<Reader, Map<Long, UUID>> seen = new ConcurrentHashMap<>();
    /** Answers that were wrong on their face. */
    final Collection<String> wrong = new ConcurrentLinkedQueue<>();

    private final Map<String, LongAdder> tally = new ConcurrentHashMap<>();

    void count(String what) {
        tally.computeIfAbsent(what, key -> new LongAdder()).increment();
    }

    long counted(String what) {
        return tally.getOrDefault(what, new LongAdder()).sum();
    }

    Map<String, LongAdder> tally() {
        return new TreeMap<>(tally);
    }

    void acknowledged(String text, JsonNode message) {
        String outcome = message.at("/dispatch/outcome").asText();
        Told told = new Told(
                id(message, "id"), id(message, "thread_id"), outcome.equals("invoke") || outcome.equals("followup"));
        Told earlier = messages.putIfAbsent(text, told);
        if (earlier != null && !earlier.equals(told)) {
            wrong.add("duplicate: a repeat of " + earlier + " gave " + told);
        }
    }

    static UUID id(JsonNode object, String member) {
        return UUID.fromString(object.required(member).asText());
    }

    record Told(UUID id, UUID threadId, boolean triggers) {}

    record Taken(UUID runId, UUID messageId) {}

    record Reader(String name, UUID channelId) {}
}
