package dev.beckon.app;

import dev.beckon.domain.text.FieldError;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A part of a list.
 *
 * @param nextCursor where the next part starts; null after the last
 */
public record Page<T>(List<T> items, @Nullable String nextCursor) {

    /** A list that is always given whole. */
    public static <T> Page<T> whole(List<T> items) {
        return new Page<>(items, null);
    }

    /**
     * Which part a caller wants.
     *
     * @param cursor the {@code next_cursor} of the part before; null for the first
     */
    public record Request(@Nullable String cursor, int limit) {

        /** The cursor of a list that is ordered by id. */
        public @Nullable UUID id() {
            return parsed(UUID::fromString);
        }

        /** The cursor of a list that is ordered by a number. */
        public @Nullable Long number() {
            return parsed(Long::valueOf);
        }

        /** How many items to fetch: one more than wanted shows whether a further part exists. */
        public int fetch() {
            return limit + 1;
        }

        /** The page, from up to {@link #fetch()} items in order. */
        public <T> Page<T> of(List<T> fetched, Function<T, Object> position) {
            return fetched.size() <= limit
                    ? whole(fetched)
                    : new Page<>(
                            fetched.subList(0, limit),
                            position.apply(fetched.get(limit - 1)).toString());
        }

        /** The page, from all items in the order of their ids. */
        public <T> Page<T> cut(Stream<T> all, Function<T, UUID> id) {
            UUID after = id();
            return of(
                    all.filter(item -> after == null || id.apply(item).compareTo(after) > 0)
                            .limit(fetch())
                            .toList(),
                    id::apply);
        }

        private <T> @Nullable T parsed(Function<String, T> parser) {
            try {
                return cursor == null ? null : parser.apply(cursor);
            } catch (IllegalArgumentException notOurs) {
                throw Refusal.invalid(
                        "/cursor", FieldError.Code.INVALID, "Use the next_cursor of an earlier page of this list.");
            }
        }
    }
}
