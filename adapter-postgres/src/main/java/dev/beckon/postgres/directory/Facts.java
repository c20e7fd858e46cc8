package dev.beckon.postgres.directory;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.beckon.app.model.CommandEntry;
import dev.beckon.domain.access.Grants;
import dev.beckon.domain.command.Command;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a node remembers of one version of the directory. It is bounded, and dropped whole with the version. */
public final class Facts {
    private static final int BYTES_OF_A_ROW = 512;

    private final long version;
    private final Cache<Key, Entry> cache;

    /** Nothing yet, with room for that many rows. */
    public Facts(long version, int size) {
        this.version = version;
        this.cache = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(size)
                .<Key, Entry>weigher((key, entry) -> entry.rows)
                .build();
    }

    /** The version that it is valid for. */
    public long version() {
        return version;
    }

    /** Two threads may load the same fact: the writer must never wait for a reader that waits for a connection. */
    <T> T get(Kind kind, @Nullable Object id, Supplier<T> load) {
        T known = peek(kind, id);
        if (known == null) {
            known = load.get();
            put(kind, id, known);
        }
        return known;
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Each kind is stored with one type.
    <T> @Nullable T peek(Kind kind, @Nullable Object id) {
        Entry entry = cache.getIfPresent(new Key(kind, id));
        return entry == null ? null : (T) entry.value;
    }

    void put(Kind kind, @Nullable Object id, Object value) {
        cache.put(new Key(kind, id), new Entry(value, rows(value)));
    }

    /** A command can be a hundred times as large as any other row, so it counts by its size. */
    private static int rows(Object value) {
        if (value instanceof Collection<?> many) {
            return 1 + many.stream().mapToInt(Facts::rows).sum();
        }
        if (value instanceof Optional<?> found && found.orElse(null) instanceof CommandEntry entry) {
            return rows(entry.command());
        }
        if (value instanceof Command<?> command) {
            return 1 + CommandEntry.sizeOfOptions(command) / BYTES_OF_A_ROW;
        }
        return value instanceof Grants grants ? 1 + grants.targets().size() : 1;
    }

    enum Kind {
        KEYRING,
        CREDENTIAL,
        PRINCIPAL,
        HANDLE,
        GRANTS,
        SPACE,
        CHANNEL,
        NEAR,
        COMMAND,
        COMMANDS_OF,
        COMMANDS_IN
    }

    private record Key(Kind kind, @Nullable Object id) {}

    private record Entry(Object value, int rows) {}
}
