package dev.beckon.postgres.directory;

import dev.beckon.app.model.ChannelEntry;
import dev.beckon.app.model.CommandEntry;
import dev.beckon.app.model.Credential;
import dev.beckon.app.port.Directory;
import dev.beckon.app.port.Keyring;
import dev.beckon.app.port.SigningKey;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Grant;
import dev.beckon.domain.access.Grants;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Space;
import dev.beckon.domain.command.Command;
import dev.beckon.postgres.commands.CommandTable;
import dev.beckon.postgres.directory.Facts.Kind;
import dev.beckon.postgres.sql.Sql;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The directory at one version: from memory, or else by one query. */
public record CachedDirectory(Sql sql, Facts facts, CommandTable commands) implements Directory {

    @Override
    public long version() {
        return facts.version();
    }

    @Override
    public Keyring keyring() {
        return facts.get(Kind.KEYRING, null, () -> {
            Map<String, Instant> until = new HashMap<>();
            List<SigningKey> keys =
                    sql.list("select * from signing_keys order by published_until desc nulls first", row -> {
                        if (row.timeOrNull("published_until") != null) {
                            until.put(row.text("kid"), row.time("published_until"));
                        }
                        return new SigningKey(row.text("kid"), row.text("public_key"), row.text("private_key"));
                    });
            return new Keyring(
                    sql.first("select instance_id from head where id = 1", row -> row.id("instance_id"))
                            .orElseThrow(),
                    keys,
                    until);
        });
    }

    /** An unknown token is not remembered. So a new credential needs no new version, and guesses fill no memory. */
    @Override
    public Optional<Credential> credential(String tokenHash) {
        return Optional.ofNullable(facts.<Credential>peek(Kind.CREDENTIAL, tokenHash))
                .or(() -> {
                    Optional<Credential> found = sql.first(
                            DirectoryRows.CREDENTIALS + "token_hash = ?", DirectoryRows::credential, tokenHash);
                    found.ifPresent(credential -> facts.put(Kind.CREDENTIAL, tokenHash, credential));
                    return found;
                });
    }

    @Override
    public Optional<Principal> principal(UUID id) {
        return facts.get(
                Kind.PRINCIPAL, id, () -> sql.first(DirectoryRows.PRINCIPALS + "id = ?", DirectoryRows::principal, id));
    }

    @Override
    public List<Principal> principals(List<String> handles) {
        Map<String, Optional<Principal>> found = new LinkedHashMap<>();
        List<String> missing = new ArrayList<>();
        for (String handle : handles) {
            Optional<Principal> known = facts.peek(Kind.HANDLE, handle);
            found.put(handle, Objects.requireNonNullElse(known, Optional.empty()));
            if (known == null) {
                missing.add(handle);
            }
        }
        if (!missing.isEmpty()) {
            sql.list(DirectoryRows.PRINCIPALS + "handle = any(?)", DirectoryRows::principal, Sql.texts(missing))
                    .forEach(principal -> found.put(principal.handle(), Optional.of(principal)));
            missing.forEach(handle -> facts.put(Kind.HANDLE, handle, Objects.requireNonNull(found.get(handle))));
        }
        List<Principal> principals = new ArrayList<>();
        found.values().forEach(each -> each.ifPresent(principals::add));
        return principals;
    }

    @Override
    public Grants grants(@Nullable UUID principalId) {
        return facts.get(
                Kind.GRANTS,
                principalId,
                () -> new Grants(
                        principalId == null
                                ? sql.list(
                                        DirectoryRows.GRANTS + "revoked_at is null and subject_id is null",
                                        DirectoryRows::grant)
                                : sql.list(
                                        DirectoryRows.GRANTS + "revoked_at is null and subject_id = ?",
                                        DirectoryRows::grant,
                                        principalId)));
    }

    @Override
    public Optional<Space> space(UUID id) {
        return facts.get(Kind.SPACE, id, () -> sql.first(DirectoryRows.SPACES + "id = ?", DirectoryRows::space, id));
    }

    @Override
    public Optional<ChannelEntry> channel(UUID id) {
        return facts.get(
                Kind.CHANNEL, id, () -> sql.first(DirectoryRows.CHANNELS + "id = ?", DirectoryRows::entry, id));
    }

    @Override
    public List<Channel> channelsNear(UUID principalId) {
        return facts.get(
                Kind.NEAR,
                principalId,
                () -> sql.list(
                        DirectoryRows.CHANNELS + "id in (" + DirectoryRows.NEAR + ") order by id",
                        DirectoryRows::channel,
                        principalId));
    }

    @Override
    public Optional<CommandEntry> command(UUID id) {
        return facts.get(Kind.COMMAND, id, () -> commands.find(sql, id));
    }

    @Override
    public List<Command<UUID>> commandsOf(UUID ownerId) {
        return facts.get(Kind.COMMANDS_OF, ownerId, () -> commands.ofOwner(sql, ownerId));
    }

    @Override
    public List<Command<UUID>> commandsIn(@Nullable UUID scopeId) {
        return facts.get(Kind.COMMANDS_IN, scopeId, () -> commands.inScope(sql, scopeId));
    }

    @Override
    public void prefetch(Set<UUID> principalIds) {
        Map<UUID, List<Grant>> missing = new HashMap<>();
        for (UUID id : principalIds) {
            if (facts.peek(Kind.PRINCIPAL, id) == null || facts.peek(Kind.GRANTS, id) == null) {
                missing.put(id, new ArrayList<>());
            }
        }
        if (missing.isEmpty()) {
            return;
        }
        Object ids = Sql.ids(missing.keySet());
        sql.list(DirectoryRows.PRINCIPALS + "id = any(?)", DirectoryRows::principal, ids)
                .forEach(principal -> facts.put(Kind.PRINCIPAL, principal.id(), Optional.of(principal)));
        sql.list(DirectoryRows.GRANTS + "revoked_at is null and subject_id = any(?)", DirectoryRows::grant, ids)
                .forEach(grant ->
                        Objects.requireNonNull(missing.get(grant.subjectId())).add(grant));
        missing.forEach((id, grants) -> facts.put(Kind.GRANTS, id, new Grants(grants)));
    }

    /** Fetches these channels together, so that asking for each costs no query. */
    public void prefetchChannels(Set<UUID> ids) {
        List<UUID> missing = missing(Kind.CHANNEL, ids);
        if (!missing.isEmpty()) {
            sql.list(DirectoryRows.CHANNELS + "id = any(?)", DirectoryRows::entry, Sql.ids(missing))
                    .forEach(entry -> facts.put(Kind.CHANNEL, entry.channel().id(), Optional.of(entry)));
        }
    }

    @Override
    public void prefetchNear(Set<UUID> principalIds) {
        List<UUID> missing = missing(Kind.NEAR, principalIds);
        if (!missing.isEmpty()) {
            Map<UUID, List<Channel>> near = sql
                    .list(
                            DirectoryRows.NEAR_EACH,
                            row -> Map.entry(row.id("near_to"), DirectoryRows.channel(row)),
                            Sql.ids(missing))
                    .stream()
                    .collect(Collectors.groupingBy(
                            Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
            missing.forEach(id -> facts.put(Kind.NEAR, id, near.getOrDefault(id, List.of())));
        }
    }

    private List<UUID> missing(Kind kind, Set<UUID> ids) {
        return ids.stream().filter(id -> facts.peek(kind, id) == null).toList();
    }
}
