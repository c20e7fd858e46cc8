package dev.beckon.app.journal;

import dev.beckon.app.Caller;
import dev.beckon.app.Created;
import dev.beckon.app.Refusal;
import dev.beckon.app.model.Message;
import dev.beckon.app.port.Tx;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes a request with an {@code Idempotency-Key} take effect once. The key is stored with the effect or not at all. */
public final class Idempotency {
    private Idempotency() {}

    /** Runs the effect, unless the same request has been answered: then it gives that answer. */
    public static <T> Created<T> once(Tx tx, Caller caller, Class<T> type, Supplier<T> effect) {
        return replay(tx, caller, type).orElseGet(() -> {
            T answer = effect.get();
            remember(tx, caller, answer);
            return new Created<>(answer, Created.Replay.NONE);
        });
    }

    /**
     * The answer that this request got before, if any.
     *
     * @throws Refusal if the key was used for another request
     */
    public static <T> Optional<Created<T>> replay(Tx tx, Caller caller, Class<T> type) {
        Caller.IdempotencyKey key = caller.idempotencyKey();
        if (key == null) {
            return Optional.empty();
        }
        return tx.recall(caller.principalId(), key.key()).map(stored -> {
            // A short secret could be guessed from its fingerprint, so a redacted message has none left to compare.
            boolean redacted = type == Message.class && stored.fingerprint().isEmpty();
            if (!redacted && !stored.fingerprint().equals(key.fingerprint())) {
                throw reused();
            }
            return new Created<>(stored.as(type), Created.Replay.SAME_KEY);
        });
    }

    /** The refusal of another request with the same key. */
    public static Refusal reused() {
        return Refusal.of(Refusal.Code.IDEMPOTENCY_KEY_REUSE, "This Idempotency-Key was used for another request.");
    }

    /** Stores the answer, if the request has a key. */
    public static void remember(Tx tx, Caller caller, Object answer) {
        if (caller.idempotencyKey() != null) {
            tx.remember(caller.principalId(), caller.idempotencyKey(), answer);
        }
    }
}
