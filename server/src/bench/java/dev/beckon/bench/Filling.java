package dev.beckon.bench;

/** Data that a long-lived instance would have, written straight into the tables of a stage that has had some talk. */
final class Filling {
    private Filling() {}

    /** Adds to what is there: channels with a main thread, people with a token each, grants, and messages with their events. */
    static void add(Stage stage, int channels, int grants, int messages) {
        people(stage, channels);
        stage.sql("""
                create temporary table places as select gen_random_uuid() as id, gen_random_uuid() as main, n from generate_series(0, %1$d - 1) n;
                create temporary table people as select id, row_number() over () - 1 as n from principals where handle like 'robin%%' limit %1$d;
                insert into channels (id, space_id, kind, name, main_thread_id, operator_mode, read_only, archived, version, require_mention,
                                      thread_require_mention, free_response, auto_thread, allow_mentioned_agents, history_backfill_limit, prompt, skills, settings_version)
                select id, (select id from spaces), 'text', 'Old', main, 'none', false, false, 1, true, false, false, true, false, 20, '', '{}', 1 from places;
                insert into threads select main, id, 'main', '', 'auto', null, null, false, now(), 1 from places;
                insert into grants select gen_random_uuid(), people.id, 'channel', places.id, 'write', false, null, now(), null
                from generate_series(0, %2$d - 1) g join people on people.n = g %% %1$d join places on places.n = (g + 7 * (g / %1$d)) %% %1$d;
                create temporary table talk as
                select uuidv7() as id, (select seq from head) + g as seq, places.id as channel_id, main, people.id as author
                from generate_series(1, %3$d) g join people on people.n = g %% %1$d join places on places.n = g %% %1$d;
                insert into messages (id, seq, thread_id, channel_id, author_id, origin, kind, content_md, mention_ids, outcome, step, explanation, created_at, redacted, version)
                select talk.id, talk.seq, main, talk.channel_id, author, origin, kind, content_md, '{}', outcome, step, explanation, now(), false, 1
                from talk, (select * from messages where outcome = 'none' and kind = 'text' limit 1) sample;
                insert into events (seq, id, type, occurred_at, space_id, channel_id, thread_id, resource_kind, resource_id, payload)
                select talk.seq, talk.id, type, now(), space_id, talk.channel_id, main, 'message', talk.id, payload
                from talk, (select * from events where type = 'message.created' limit 1) sample;
                update head set seq = seq + %3$d, directory_version = directory_version + 1;
                vacuum analyze;
                checkpoint""".formatted(channels, grants, messages));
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
