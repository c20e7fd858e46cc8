-- Every write locks this one row first, which orders the writers of all nodes.
create table head (
    id                int primary key check (id = 1),
    instance_id       uuid   not null,
    seq               bigint not null,
    directory_version bigint not null,
    pruned_seq        bigint not null,
    signal_seq        bigint not null
);
insert into head values (1, gen_random_uuid(), 0, 0, 0, 0);

-- The directory. It changes seldom, and is cached for one directory_version.

create table signing_keys (
    kid             text primary key,
    public_key      text not null,
    private_key     text not null,
    published_until timestamptz
);
create unique index one_key_signs on signing_keys ((true)) where published_until is null;

create table principals (
    id                   uuid primary key,
    kind                 text    not null check (kind in ('user', 'agent', 'app')),
    handle               text    not null unique,
    display_name         text    not null,
    status               text    not null check (status in ('active', 'disabled')),
    owner                boolean not null check (kind = 'user' or not owner),
    billing_mode         text check ((kind = 'agent') = (billing_mode is not null)),
    credential_holder_id uuid references principals,
    tool_class           text,
    voice_input          boolean,
    password_hash        text,
    created_seq          bigint  not null
);
create index owners on principals (id) where owner;

create table credentials (
    id            uuid primary key,
    principal_id  uuid        not null references principals,
    kind          text        not null check (kind in ('session', 'token')),
    token_hash    text        not null unique,
    name          text,
    created_at    timestamptz not null,
    expires_at    timestamptz,
    step_up_until timestamptz
);
create index credentials_of_principal on credentials (principal_id);

create table spaces (
    id                uuid primary key,
    name              text    not null,
    operator_agent_id uuid references principals,
    archived          boolean not null,
    version           bigint  not null
);

create table channels (
    id                     uuid primary key,
    space_id               uuid references spaces,
    kind                   text    not null check (kind in ('text', 'forum', 'dm')),
    name                   text,
    main_thread_id         uuid,
    participant_ids        uuid[] unique,
    operator_mode          text    not null check (operator_mode in ('inherit', 'none', 'agent')),
    -- The effective operator, also where it is inherited.
    operator_agent_id      uuid references principals,
    former_operator_ids    uuid[]  not null default '{}',
    read_only              boolean not null,
    archived               boolean not null,
    version                bigint  not null,
    require_mention        boolean not null,
    thread_require_mention boolean not null,
    free_response          boolean not null,
    auto_thread            boolean not null,
    allow_mentioned_agents boolean not null,
    history_backfill_limit int     not null,
    prompt                 text    not null,
    skills                 text[]  not null,
    settings_version       bigint  not null,
    check ((kind = 'dm') = (space_id is null) and (kind = 'dm') = (participant_ids is not null)),
    check (kind <> 'dm' or operator_agent_id is null)
);
create index channels_of_space on channels (space_id);
create index channels_of_operator on channels (operator_agent_id);
create index channels_of_former_operator on channels using gin (former_operator_ids) with (fastupdate = off);
create index channels_of_participant on channels using gin (participant_ids) with (fastupdate = off);

create table grants (
    id          uuid primary key,
    -- Null for everyone.
    subject_id  uuid references principals,
    target_kind text        not null check (target_kind in ('instance', 'space', 'channel')),
    target_id   uuid check ((target_kind = 'instance') = (target_id is null)),
    level       text        not null check (level in ('read', 'write', 'trigger')),
    manage      boolean     not null,
    expires_at  timestamptz,
    created_at  timestamptz not null,
    revoked_at  timestamptz
);
create index grants_of_subject on grants (subject_id) where revoked_at is null;
create index grants_on_target on grants (target_id) where revoked_at is null;

-- A removed command stays, since runs name it.
create table commands (
    id                 uuid primary key,
    owner_principal_id uuid    not null references principals,
    name               text    not null check (name ~ '^[a-z0-9][a-z0-9_-]{0,31}$'),
    description        text    not null,
    scope_kind         text    not null check (scope_kind in ('instance', 'space', 'channel')),
    scope_id           uuid check ((scope_kind = 'instance') = (scope_id is null)),
    options            json    not null,
    required_level     text    not null check (required_level in ('write', 'trigger')),
    control            boolean not null,
    version            bigint  not null,
    removed_at         timestamptz
);
create unique index one_live_command_a_name on commands (owner_principal_id, name, scope_id) nulls not distinct
    where removed_at is null;
create index commands_in_scope on commands (scope_id) where removed_at is null;

-- What changes with every message. These tables have no foreign keys: each would cost a lookup and a row lock an
-- insert, and the one writer already sees every row that it names.

create table threads (
    id                uuid primary key,
    channel_id        uuid        not null,
    kind              text        not null,
    title             text        not null,
    title_source      text        not null,
    parent_message_id uuid,
    operator_agent_id uuid,
    closed            boolean     not null,
    created_at        timestamptz not null,
    version           bigint      not null
);
create index threads_of_channel on threads (channel_id, id);
create unique index one_thread_a_message on threads (parent_message_id) where parent_message_id is not null;

-- The only place that holds a message's text.
create table messages (
    id                   uuid primary key,
    seq                  bigint      not null,
    thread_id            uuid        not null,
    channel_id           uuid        not null,
    author_id            uuid        not null,
    origin               text        not null,
    kind                 text        not null,
    content_md           text        not null,
    mention_ids          uuid[]      not null,
    client_msg_id        text,
    outcome              text        not null,
    step                 text        not null,
    reason               text,
    explanation          text        not null,
    dispatch_agent_id    uuid,
    dispatch_run_id      uuid,
    dispatch_thread_id   uuid,
    created_at           timestamptz not null,
    run_id               uuid,
    trigger_state        text,
    trigger_state_reason text,
    redacted             boolean     not null,
    version              bigint      not null
) with (fillfactor = 70);
create index messages_of_thread on messages (thread_id, seq);
create unique index one_message_a_client_id on messages (author_id, client_msg_id) where client_msg_id is not null;
create index rejected_messages on messages (created_at) where reason is not null;

create table runs (
    id                  uuid primary key,
    thread_id           uuid        not null,
    channel_id          uuid        not null,
    agent_id            uuid        not null,
    created_at          timestamptz not null,
    trigger_kind        text        not null,
    -- The message or the command.
    source_id           uuid        not null,
    triggered_by        uuid        not null,
    judged_in_thread_id uuid        not null,
    mentioned           boolean     not null,
    invocation_seq      bigint      not null,
    invocation_jti      uuid,
    invocation_due_at   timestamptz not null,
    follow_ups          json,
    state               text        not null,
    state_reason        text,
    state_since         timestamptz not null,
    started_at          timestamptz,
    start_jti           uuid,
    lease_expires_at    timestamptz,
    cancel_reason       text,
    cancel_requested_at timestamptz,
    reply_count         int         not null,
    version             bigint      not null,
    -- The earliest of its open offers, if it has any.
    offer_seq           bigint,
    offer_due_at        timestamptz
) with (fillfactor = 60);
create unique index one_active_run_a_thread on runs (thread_id) where state in ('queued', 'running', 'waiting_input');
-- Two indexes, so that neither can stand in for the one above: the planner takes a few active runs to mean few for good.
create index queued_runs on runs (state_since) where state = 'queued';
create index started_runs on runs (state_since) where state in ('running', 'waiting_input');
create index open_offers on runs (agent_id, offer_due_at) where offer_due_at is not null;

create table events (
    seq              bigint primary key,
    id               uuid        not null,
    type             text        not null,
    occurred_at      timestamptz not null,
    actor_id         uuid,
    actor_kind       text,
    space_id         uuid,
    channel_id       uuid,
    thread_id        uuid,
    resource_kind    text        not null,
    resource_id      uuid,
    resource_version bigint,
    audience_id      uuid,
    correlation_id   uuid,
    -- JSON. As text, so that PostgreSQL does not parse what it only hands back.
    payload          text        not null
);

-- Carries what is not kept, such as drafts, to the other nodes. Rows live for seconds.
create unlogged table signals (like events including defaults including indexes, node_id uuid not null);

create table consumers (
    agent_id uuid   not null,
    name     text   not null,
    cursor   bigint not null,
    furthest bigint not null,
    epoch    bigint not null,
    -- The seq of each control command that is not acknowledged, once for each delivery.
    command_deliveries bigint[] not null,
    primary key (agent_id, name)
) with (fillfactor = 50);

create table answers (
    principal_id uuid        not null,
    key          text        not null,
    fingerprint  text        not null,
    answer       text        not null,
    created_at   timestamptz not null,
    primary key (principal_id, key)
);
create index answers_by_age on answers (created_at);

create table audit (
    id             uuid primary key,
    occurred_at    timestamptz not null,
    principal_id   uuid,
    action         text        not null,
    resource_kind  text        not null,
    resource_id    uuid,
    decision       text        not null,
    reason         text,
    count          int         not null,
    details        json        not null,
    correlation_id uuid,
    -- Equal on refusals that may share an entry.
    merge_key      text
);
create index audit_of_principal on audit (principal_id, id);
create index audit_of_resource on audit (resource_id, id);
create index audit_by_time on audit (occurred_at);
create index audit_refusals on audit (merge_key, occurred_at) where merge_key is not null;
