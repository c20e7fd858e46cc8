package dev.beckon.postgres.directory;

import dev.beckon.app.model.ChannelEntry;
import dev.beckon.app.model.Credential;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Grant;
import dev.beckon.domain.access.Level;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Space;
import dev.beckon.domain.trigger.BillingMode;
import dev.beckon.domain.trigger.ChannelKind;
import dev.beckon.domain.trigger.Switches;
import dev.beckon.postgres.sql.Row;
import java.sql.SQLException;
import java.util.UUID;

/** Reads the directory's rows. No query here selects a prompt, a skill or a hash. */
final class DirectoryRows {
    static final String PRINCIPALS =
            "select id, kind, handle, display_name, status, owner, billing_mode, credential_holder_id, tool_class, voice_input from principals where ";
    static final String CREDENTIALS =
            "select id, principal_id, kind, name, created_at, expires_at, step_up_until from credentials where ";
    static final String GRANTS = "select * from grants where ";
    static final String SPACES = "select * from spaces where ";
    static final String CHANNELS = """
            select id, space_id, kind, name, main_thread_id, participant_ids, operator_mode, operator_agent_id,
                   former_operator_ids, read_only, archived, version, require_mention, thread_require_mention,
                   free_response, auto_thread, allow_mentioned_agents, history_backfill_limit, settings_version
            from channels where\s""";

    /** The ids of at least the channels in which the principal {@code ?} can read something. */
    static final String NEAR = """
            with me as (select id, kind, owner from principals where id = ?),
                 held as (select target_id from grants, me where subject_id = me.id and revoked_at is null
                          union select target_id from grants, me
                                where subject_id is null and revoked_at is null and me.kind = 'user'
                          union select null from me where owner)
            select id from channels where space_id is not null and exists (select from held where target_id is null)
            union select id from channels where space_id = any(array(select target_id from held))
            union select target_id from held
            union select id from channels where operator_agent_id = (select id from me)
            union select id from channels where former_operator_ids @> array[(select id from me)]
            union select id from channels where participant_ids @> array[(select id from me)]""";

    /** Those channels for each principal of the array {@code ?}, by id. */
    static final String NEAR_EACH = "select near_to, near.* from unnest(?::uuid[]) near_to, lateral (" + CHANNELS
            + "id in (" + NEAR.replace("?", "near_to") + ")) near order by near.id";

    private DirectoryRows() {}

    static Principal principal(Row row) throws SQLException {
        Principal.Kind kind = row.code("kind", Principal.Kind.class);
        return new Principal(
                row.id("id"),
                kind,
                row.text("handle"),
                row.text("display_name"),
                row.code("status", Principal.Status.class),
                row.flag("owner"),
                row.codeOrNull("billing_mode", BillingMode.class),
                row.idOrNull("credential_holder_id"),
                row.codeOrNull("tool_class", Principal.ToolClass.class),
                kind == Principal.Kind.AGENT ? row.flag("voice_input") : null);
    }

    static Credential credential(Row row) throws SQLException {
        return new Credential(
                row.id("id"),
                row.id("principal_id"),
                row.code("kind", Credential.Kind.class),
                row.textOrNull("name"),
                row.time("created_at"),
                row.timeOrNull("expires_at"),
                row.timeOrNull("step_up_until"));
    }

    static Grant grant(Row row) throws SQLException {
        UUID subjectId = row.idOrNull("subject_id");
        return new Grant(
                row.id("id"),
                subjectId,
                subjectId == null,
                row.code("target_kind", Grant.TargetKind.class),
                row.idOrNull("target_id"),
                row.code("level", Level.class),
                row.flag("manage"),
                row.timeOrNull("expires_at"),
                row.time("created_at"),
                row.timeOrNull("revoked_at"));
    }

    static Space space(Row row) throws SQLException {
        return new Space(
                row.id("id"),
                row.text("name"),
                row.idOrNull("operator_agent_id"),
                row.flag("archived"),
                row.number("version"));
    }

    static Channel channel(Row row) throws SQLException {
        ChannelKind kind = row.code("kind", ChannelKind.class);
        return new Channel(
                row.id("id"),
                row.idOrNull("space_id"),
                kind,
                row.textOrNull("name"),
                row.idOrNull("main_thread_id"),
                kind == ChannelKind.DM ? row.ids("participant_ids") : null,
                row.code("operator_mode", Channel.OperatorMode.class),
                row.idOrNull("operator_agent_id"),
                row.flag("read_only"),
                row.flag("archived"),
                row.number("version"),
                row.number("settings_version"));
    }

    static ChannelEntry entry(Row row) throws SQLException {
        return new ChannelEntry(
                channel(row), switches(row), row.count("history_backfill_limit"), row.ids("former_operator_ids"));
    }

    static Switches switches(Row row) throws SQLException {
        return new Switches(
                row.flag("require_mention"),
                row.flag("thread_require_mention"),
                row.flag("free_response"),
                row.flag("auto_thread"),
                row.flag("allow_mentioned_agents"));
    }
}
