package dev.beckon.bench;

/** Data that a long-lived instance would have, written straight into the tables of a stage that has had some talk. */
final class Filling {
    private Filling() {}

    /**
     * Replaces the talk so far with that many channels, people, grants and messages. One message in ten opens a thread
     * and a run, and one in four is in the long main thread of a room, so these grow with the rest.
     */
    static void to(Stage stage, int channels, int grants, int messages) {
        people(stage, channels);
        stage.sql("""
                create temporary table message as select * from messages where outcome = 'none' and kind = 'text' limit 1;
                create temporary table event as select * from events where type = 'message.created' limit 1;
                create temporary table run as select * from runs where state = 'completed' limit 1;
                truncate messages, events, runs;
                delete from threads where kind = 'thread';
                create temporary table rooms as select id, main_thread_id as main, row_number() over () - 1 as n from channels;
                create temporary table places as select uuidv7() as id, uuidv7() as main, n from generate_series(0, %1$d - 1) n;
                create temporary table people as select id, row_number() over () - 1 as n from principals where handle like 'robin%%';
                insert into channels (id, space_id, kind, name, main_thread_id, operator_mode, read_only, archived, version, require_mention,
                                      thread_require_mention, free_response, auto_thread, allow_mentioned_agents, history_backfill_limit, prompt, skills, settings_version)
                select id, (select id from spaces), 'text', 'Old', main, 'none', false, false, 1, true, false, false, true, false, 20, '', '{}', 1 from places;
                insert into threads select main, id, 'main', '', 'auto', null, null, false, now(), 1 from places;
                insert into grants select uuidv7(), people.id, 'channel', places.id, 'write', false, null, now(), null
                from generate_series(0, %2$d - 1) g join people on people.n = g %% %1$d join places on places.n = (g + 7 * (g / %1$d)) %% %1$d;
                insert into audit select id, now(), subject_id, 'grant.create', 'grant', id, 'allow', null, 1, '{}' from grants where level = 'write';
                create temporary table talk as
                select uuidv7() as id, (select seq from head) + g as seq, g %% 10 = 0 as opens,
                       coalesce(rooms.id, places.id) as channel_id, coalesce(rooms.main, places.main) as main, people.id as author
                from generate_series(1, %3$d) g join people on people.n = g %% %1$d join places on places.n = g %% %1$d
                     left join rooms on rooms.n = g %% (4 * %4$d + 1);
                insert into messages (id, seq, thread_id, channel_id, author_id, origin, kind, content_md, mention_ids, outcome, step, explanation, created_at, redacted, version)
                select talk.id, talk.seq, main, talk.channel_id, author, origin, kind, content_md, '{}', outcome, step, explanation, now(), false, 1
                from talk, message order by talk.seq;
                insert into events (seq, id, type, occurred_at, space_id, channel_id, thread_id, resource_kind, resource_id, payload)
                select talk.seq, talk.id, type, now(), space_id, talk.channel_id, main, 'message', talk.id, payload from talk, event order by talk.seq;
                insert into threads select id, channel_id, 'thread', '', 'auto', id, null, false, now(), 1 from talk where opens;
                insert into runs (id, thread_id, channel_id, agent_id, created_at, trigger_kind, source_id, triggered_by, judged_in_thread_id,
                                  mentioned, invocation_seq, invocation_due_at, state, state_since, reply_count, version)
                select talk.id, talk.id, talk.channel_id, agent_id, now(), trigger_kind, talk.id, author, main, true, seq, now(), state, now(), 1, version
                from talk, run where opens;
                update head set pruned_seq = seq, seq = seq + %3$d, directory_version = directory_version + 1;
                update consumers set cursor = (select seq from head);
                vacuum analyze;
                checkpoint""".formatted(channels, grants, messages, Stage.ROOMS));
    }

    /** Deletes the talk after that position. */
    static void forgetAfter(Stage stage, long seq) {
        stage.sql("""
                create temporary table made as select resource_id as id from events where seq > %1$d;
                analyze made;
                delete from messages where id = any(array(select id from made));
                delete from runs where id = any(array(select id from made));
                delete from threads where id = any(array(select id from made));
                delete from events where seq > %1$d;
                vacuum analyze messages, runs, threads, events""".formatted(seq));
    }

    /** Adds people named robin1 and up, whose token is their handle. */
    static void people(Stage stage, int count) {
        stage.sql("""
                with added as (
                    insert into principals (id, kind, handle, display_name, status, owner, created_seq)
                    select gen_random_uuid(), 'user', 'robin' || n + (select count(*) from principals where handle like 'robin%%'), 'Robin', 'active', false, 0
                    from generate_series(1, %d) n returning id, handle)
                insert into credentials (id, principal_id, kind, token_hash, created_at)
                select gen_random_uuid(), id, 'token', translate(encode(sha256(handle::bytea), 'base64'), '+/=', '-_'), now() from added;
                update head set directory_version = directory_version + 1""".formatted(count));
    }
}
