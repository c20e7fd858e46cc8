package dev.beckon.app.commands;

import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.model.Event;
import dev.beckon.app.model.Payload;
import dev.beckon.domain.command.Choice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/**
 * The requests for autocomplete that this node has heard of, each until its timeout. They wait here for a consumer
 * that is between two polls. Thread-safe.
 */
public final class Questions {
    private final Map<UUID, Map<UUID, Open>> byAgent = new ConcurrentHashMap<>();
    private final Map<UUID, CompletableFuture<List<Choice>>> answers = new ConcurrentHashMap<>();
    private final Executor atTimeout;

    /** Takes the timeout from the settings. */
    public Questions(Settings settings) {
        this.atTimeout = CompletableFuture.delayedExecutor(
                settings.get(AppKeys.AUTOCOMPLETE_TIMEOUT).toMillis(), TimeUnit.MILLISECONDS, Runnable::run);
    }

    /** Takes note of a question or an answer from any node, and says whether the signal was one. */
    public boolean hear(Event signal) {
        if (signal.payload() instanceof Payload.Answer answer) {
            answerTo(answer.requestId()).complete(answer.choices());
        } else if (signal.payload() instanceof Payload.Question) {
            open(signal);
        } else {
            return false;
        }
        return true;
    }

    /** The unanswered questions that this consumer has not had yet, oldest first. */
    public List<Event> take(UUID agentId, String consumer) {
        List<Event> fresh = new ArrayList<>();
        for (Open open : of(agentId).values()) {
            if (!open.choices.isDone() && open.consumers.add(consumer)) {
                fresh.add(open.question);
            }
        }
        fresh.sort(Comparator.comparing(Event::occurredAt));
        return fresh;
    }

    /** The asker and the signal both come here, in any order, and share one entry. */
    Open open(Event question) {
        Map<UUID, Open> waiting =
                byAgent.computeIfAbsent(Objects.requireNonNull(question.audienceId()), id -> new ConcurrentHashMap<>());
        Open fresh = new Open(question, answerTo(question.id()), ConcurrentHashMap.newKeySet());
        Open known = waiting.putIfAbsent(question.id(), fresh);
        if (known != null) {
            return known;
        }
        atTimeout.execute(() -> {
            waiting.remove(question.id());
            fresh.choices.complete(List.of());
        });
        return fresh;
    }

    Optional<Open> find(UUID agentId, UUID requestId) {
        return Optional.ofNullable(of(agentId).get(requestId));
    }

    /** Kept apart from its question, which a node may hear later: it hears its own signals first. */
    private CompletableFuture<List<Choice>> answerTo(UUID requestId) {
        return answers.computeIfAbsent(requestId, id -> {
            atTimeout.execute(() -> answers.remove(id));
            return new CompletableFuture<>();
        });
    }

    private Map<UUID, Open> of(UUID agentId) {
        return byAgent.getOrDefault(agentId, Map.of());
    }

    record Open(Event question, CompletableFuture<List<Choice>> choices, Set<String> consumers) {}
}
