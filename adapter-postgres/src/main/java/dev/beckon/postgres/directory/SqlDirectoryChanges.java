package dev.beckon.postgres.directory;

import dev.beckon.app.model.ChannelBehavior;
import dev.beckon.app.model.CommandEntry;
import dev.beckon.app.model.Credential;
import dev.beckon.app.model.EventType;
import dev.beckon.app.model.Message;
import dev.beckon.app.port.DirectoryChanges;
import dev.beckon.app.port.SigningKey;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Grant;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Space;
import dev.beckon.domain.behavior.Behavior;
import dev.beckon.postgres.commands.CommandTable;
import dev.beckon.postgres.sql.Sql;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The directory's writes, as plain statements in the writer's transaction.
 *
 * @param changed called after each one that outdates what nodes have cached
 */
public record SqlDirectoryChanges(Sql sql, CommandTable commands, View view, Runnable changed)
        implements DirectoryChanges {

    @Override
    public void put(Principal it) {
        change(
                """
                insert into principals (id, kind, handle, display_name, status, owner, billing_mode,
                                        credential_holder_id, tool_class, voice_input, created_seq)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                on conflict (id) do update
                set handle = excluded.handle, display_name = excluded.display_name, status = excluded.status,
                    owner = excluded.owner, billing_mode = excluded.billing_mode, tool_class = excluded.tool_class,
                    credential_holder_id = excluded.credential_holder_id, voice_input = excluded.voice_input""",
                it.id(),
                it.kind(),
                it.handle(),
                it.displayName(),
                it.status(),
                it.owner(),
                it.billingMode(),
                it.credentialHolderId(),
                it.toolClass(),
                it.voiceInput(),
                view.headSeq());
    }

    @Override
    public void put(Grant it) {
        change(
                """
                insert into grants (id, subject_id, target_kind, target_id, level, manage, expires_at, created_at, revoked_at)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict (id) do update set revoked_at = excluded.revoked_at""",
                it.id(),
                it.subjectId(),
                it.targetKind(),
                it.targetId(),
                it.level(),
                it.manage(),
                it.expiresAt(),
                it.createdAt(),
                it.revokedAt());
    }

    @Override
    public void put(Space it) {
        change("""
                insert into spaces (id, name, operator_agent_id, archived, version) values (?, ?, ?, ?, ?)
                on conflict (id) do update set name = excluded.name, operator_agent_id = excluded.operator_agent_id,
                                               archived = excluded.archived, version = excluded.version""", it.id(), it.name(), it.operatorAgentId(), it.archived(), it.version());
    }

    @Override
    public void put(Channel it) {
        change(
                "update channels set name = ?, operator_mode = ?, operator_agent_id = ?, read_only = ?, archived = ?, version = ? where id = ?",
                it.name(),
                it.operatorMode(),
                it.operatorAgentId(),
                it.readOnly(),
                it.archived(),
                it.version(),
                it.id());
    }

    @Override
    public void put(CommandEntry it) {
        commands.put(sql, it, view.now());
        changed.run();
    }

    @Override
    public void add(Channel it, Behavior with) {
        change(
                """
                insert into channels (id, space_id, kind, name, main_thread_id, participant_ids, operator_mode,
                                      operator_agent_id, read_only, archived, version, settings_version, require_mention,
                                      thread_require_mention, free_response, auto_thread, allow_mentioned_agents,
                                      history_backfill_limit, prompt, skills)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                it.id(),
                it.spaceId(),
                it.kind(),
                it.name(),
                it.mainThreadId(),
                it.participantIds() == null ? null : Sql.ids(it.participantIds()),
                it.operatorMode(),
                it.operatorAgentId(),
                it.readOnly(),
                it.archived(),
                it.version(),
                it.settingsVersion(),
                with.requireMention(),
                with.threadRequireMention(),
                with.freeResponse(),
                with.autoThread(),
                with.allowMentionedAgents(),
                with.historyBackfillLimit(),
                with.prompt(),
                Sql.texts(with.skills()));
    }

    @Override
    public void putBehavior(UUID channelId, ChannelBehavior it) {
        change(
                """
                update channels set require_mention = ?, thread_require_mention = ?, free_response = ?, auto_thread = ?,
                                    allow_mentioned_agents = ?, history_backfill_limit = ?, prompt = ?, skills = ?,
                                    settings_version = ?
                where id = ?""",
                it.requireMention(),
                it.threadRequireMention(),
                it.freeResponse(),
                it.autoThread(),
                it.allowMentionedAgents(),
                it.historyBackfillLimit(),
                it.prompt(),
                Sql.texts(it.skills()),
                it.settingsVersion(),
                channelId);
    }

    @Override
    public void addFormerOperator(UUID channelId, UUID agentId) {
        change(
                "update channels set former_operator_ids = array_append(array_remove(former_operator_ids, ?), ?) where id = ?",
                agentId,
                agentId,
                channelId);
    }

    @Override
    public void putPassword(UUID personId, String hash) {
        sql.execute("update principals set password_hash = ? where id = ?", hash, personId);
    }

    @Override
    public void add(Credential it, String tokenHash) {
        sql.execute(
                "insert into credentials (id, principal_id, kind, token_hash, name, created_at, expires_at, step_up_until) values (?, ?, ?, ?, ?, ?, ?, ?)",
                it.id(),
                it.principalId(),
                it.kind(),
                tokenHash,
                it.name(),
                it.createdAt(),
                it.expiresAt(),
                it.stepUpUntil());
    }

    @Override
    public void stepUp(UUID sessionId, Instant until) {
        change("update credentials set step_up_until = ? where id = ?", until, sessionId);
    }

    @Override
    public void removeCredentials(List<UUID> ids) {
        change("delete from credentials where id = any(?)", Sql.ids(ids));
    }

    @Override
    public void rotate(SigningKey key, Instant publishFormerUntil) {
        sql.execute("delete from signing_keys where published_until < ?", view.now());
        sql.execute("update signing_keys set published_until = ? where published_until is null", publishFormerUntil);
        change(
                "insert into signing_keys (kid, public_key, private_key) values (?, ?, ?)",
                key.kid(),
                key.publicKey(),
                key.privateKey());
    }

    @Override
    public void forgetCopies(Message message) {
        change(
                "delete from signals where channel_id = ? and type = ?",
                message.channelId(),
                EventType.RUN_PROGRESS.code());
        // The answer was stored by the unit that stored the message, so their times are equal, and the index finds it.
        change(
                "update answers set fingerprint = '' where created_at = ? and answer::json ->> 'id' = ?",
                message.createdAt(),
                message.id().toString());
    }

    private void change(String statement, @Nullable Object... arguments) {
        sql.execute(statement, arguments);
        changed.run();
    }
}
