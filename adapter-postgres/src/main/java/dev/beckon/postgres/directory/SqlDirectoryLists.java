package dev.beckon.postgres.directory;

import dev.beckon.app.model.AgentChannelConfig;
import dev.beckon.app.model.AuditEntry;
import dev.beckon.app.model.ChannelBehavior;
import dev.beckon.app.model.Credential;
import dev.beckon.app.port.DirectoryLists;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Grant;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Space;
import dev.beckon.domain.trigger.Switches;
import dev.beckon.postgres.journal.AuditTable;
import dev.beckon.postgres.sql.Row;
import dev.beckon.postgres.sql.Select;
import dev.beckon.postgres.sql.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The directory's lists, one query each. */
public record SqlDirectoryLists(Sql sql, AuditTable auditTable) implements DirectoryLists {

    @Override
    public List<Principal> principals(@Nullable UUID after, int limit) {
        return new Select(DirectoryRows.PRINCIPALS + "true")
                .and("id > ?", after)
                .list(sql, "id", limit, DirectoryRows::principal);
    }

    @Override
    public List<Principal> owners() {
        return sql.list(DirectoryRows.PRINCIPALS + "owner", DirectoryRows::principal);
    }

    @Override
    public Optional<String> passwordHash(UUID personId) {
        return sql.first(
                "select password_hash from principals where id = ? and password_hash is not null",
                row -> row.text("password_hash"),
                personId);
    }

    @Override
    public Optional<Credential> credential(UUID id) {
        return sql.first(DirectoryRows.CREDENTIALS + "id = ?", DirectoryRows::credential, id);
    }

    @Override
    public List<Credential> credentials(
            @Nullable UUID principalId, Credential.@Nullable Kind kind, @Nullable UUID after, int limit) {
        return new Select(DirectoryRows.CREDENTIALS + "true")
                .and("principal_id = ?", principalId)
                .and("kind = ?", kind)
                .and("id > ?", after)
                .list(sql, "id", limit, DirectoryRows::credential);
    }

    @Override
    public Optional<Grant> grant(UUID id) {
        return sql.first(DirectoryRows.GRANTS + "id = ?", DirectoryRows::grant, id);
    }

    @Override
    public List<Grant> grants(@Nullable UUID subjectId, @Nullable UUID targetId, @Nullable UUID after, int limit) {
        return new Select(DirectoryRows.GRANTS + "revoked_at is null")
                .and("subject_id = ?", subjectId)
                .and("target_id = ?", targetId)
                .and("id > ?", after)
                .list(sql, "id", limit, DirectoryRows::grant);
    }

    @Override
    public List<Space> spaces() {
        return sql.list(DirectoryRows.SPACES + "true order by id", DirectoryRows::space);
    }

    @Override
    public List<Channel> channels(UUID spaceId) {
        return sql.list(DirectoryRows.CHANNELS + "space_id = ? order by id", DirectoryRows::channel, spaceId);
    }

    @Override
    public Optional<Channel> directChannel(List<UUID> participantIds) {
        return sql.first(
                DirectoryRows.CHANNELS + "participant_ids = ?", DirectoryRows::channel, Sql.ids(participantIds));
    }

    @Override
    public List<AgentChannelConfig> behaviors(List<UUID> channelIds) {
        return sql.list(
                "select * from channels where id " + Sql.ANY_ID + " order by id",
                SqlDirectoryLists::config,
                Sql.ids(channelIds));
    }

    @Override
    public List<AuditEntry> audit(AuditEntry.Filter filter, @Nullable UUID before, int limit) {
        return auditTable.list(sql, filter, before, limit);
    }

    private static AgentChannelConfig config(Row row) throws SQLException {
        Switches on = DirectoryRows.switches(row);
        return new AgentChannelConfig(
                row.id("id"),
                row.id("space_id"),
                new ChannelBehavior(
                        on.requireMention(),
                        on.threadRequireMention(),
                        on.freeResponse(),
                        on.autoThread(),
                        on.allowMentionedAgents(),
                        row.count("history_backfill_limit"),
                        row.text("prompt"),
                        row.list("skills", String[].class),
                        row.number("settings_version")));
    }
}
