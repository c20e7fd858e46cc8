package dev.beckon.postgres.commands;

import dev.beckon.app.model.CommandEntry;
import dev.beckon.domain.command.Command;
import dev.beckon.domain.command.Option;
import dev.beckon.domain.command.RequiredLevel;
import dev.beckon.domain.command.ScopeKind;
import dev.beckon.postgres.sql.Documents;
import dev.beckon.postgres.sql.Row;
import dev.beckon.postgres.sql.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Commands as rows. */
public record CommandTable(Documents documents) {
    private static final String LIVE = "select * from commands where removed_at is null and ";

    /** One command, live or removed. */
    public Optional<CommandEntry> find(Sql sql, UUID id) {
        return sql.first(
                "select * from commands where id = ?",
                row -> new CommandEntry(read(row), row.timeOrNull("removed_at") != null),
                id);
    }

    /** An owner's live commands. */
    public List<Command<UUID>> ofOwner(Sql sql, UUID ownerId) {
        return sql.list(LIVE + "owner_principal_id = ?", this::read, ownerId);
    }

    /** The live commands of a space, a channel, or with null the instance. */
    public List<Command<UUID>> inScope(Sql sql, @Nullable UUID scopeId) {
        return scopeId == null
                ? sql.list(LIVE + "scope_id is null", this::read)
                : sql.list(LIVE + "scope_id = ?", this::read, scopeId);
    }

    /** Stores a new, changed or removed one. */
    public void put(Sql sql, CommandEntry entry, Instant now) {
        Command<UUID> it = entry.command();
        sql.execute(
                """
                insert into commands (id, owner_principal_id, name, description, scope_kind, scope_id, options,
                                      required_level, control, version, removed_at)
                values (?, ?, ?, ?, ?, ?, ?::json, ?, ?, ?, ?)
                on conflict (id) do update
                set name = excluded.name, description = excluded.description, scope_kind = excluded.scope_kind,
                    scope_id = excluded.scope_id, options = excluded.options, required_level = excluded.required_level,
                    control = excluded.control, version = excluded.version, removed_at = excluded.removed_at""",
                it.id(),
                it.ownerPrincipalId(),
                it.name(),
                it.description(),
                it.scopeKind(),
                it.scopeId(),
                documents.write(it.options()),
                it.requiredLevel(),
                it.control(),
                it.version(),
                entry.removed() ? now : null);
    }

    private Command<UUID> read(Row row) throws SQLException {
        return new Command<>(
                row.id("id"),
                row.id("owner_principal_id"),
                row.text("name"),
                row.text("description"),
                row.code("scope_kind", ScopeKind.class),
                row.idOrNull("scope_id"),
                List.of(documents.read(row.text("options"), Option[].class)),
                row.code("required_level", RequiredLevel.class),
                row.flag("control"),
                row.number("version"));
    }
}
