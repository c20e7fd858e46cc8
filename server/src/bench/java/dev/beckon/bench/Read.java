package dev.beckon.bench;

import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.document.Operation;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A read route as each room's members call it, and the one SELECT that gives the same rows.
 *
 * @param route as the API's document has it, perhaps with a query; {@code {id}} stands for the key
 * @param query in which {@code :key} stands for the key
 */
record Read(String route, Who who, Function<Scene, Object> key, String query) {
    private static final Set<String> FOR_OPERATORS =
            Set.of("/healthz", "/readyz", "/metrics", "/openapi.json", "/openapi.yaml");
    private static final String PRINCIPALS =
            "select id, kind, handle, display_name, status, owner, billing_mode, tool_class, voice_input from principals ";
    private static final String CHANNELS =
            "select id, space_id, kind, name, main_thread_id, operator_mode, operator_agent_id, read_only, archived, version, settings_version from channels ";
    private static final String BEHAVIOR =
            "select id, space_id, require_mention, thread_require_mention, free_response, auto_thread, allow_mentioned_agents, history_backfill_limit, prompt, skills::text, settings_version from channels ";
    private static final String MESSAGES =
            "select id, seq, thread_id, channel_id, author_id, origin, kind, content_md, mention_ids::text, outcome, step, explanation, created_at, run_id, trigger_state, version from messages ";
    private static final String RUNS =
            "select id, thread_id, channel_id, agent_id, triggered_by, trigger_kind, source_id, state, reply_count, created_at, version from runs ";
    private static final String COMMANDS =
            "select id, owner_principal_id, name, description, scope_kind, options::text, required_level, control, version from commands ";
    private static final String EVENTS = "select * from events where seq > :key::int8 order by seq limit 50";
    // The newest come from the server's memory.
    private static final String OLDEST_EVENTS = "/events?limit=50";
    private static final String BY_ID = "where id = :key::uuid";

    /** Every read route. It fails if the API's document has another. */
    static List<Read> all() {
        Function<Scene, Object> none = scene -> "";
        Function<Scene, Object> channel = scene -> scene.room().channelId();
        Function<Scene, Object> thread = scene -> scene.room().threadId();
        Function<Scene, Object> agent = scene -> scene.room().agentId();
        List<Read> reads = List.of(
                new Read("/me", Who.PERSON, scene -> scene.room().personId(), PRINCIPALS + BY_ID),
                new Read("/principals?limit=50", Who.OWNER, none, PRINCIPALS + "order by id limit 50"),
                new Read(
                        "/tokens?limit=30",
                        Who.OWNER,
                        none,
                        "select id, principal_id, kind, name, created_at from credentials where kind = 'token' order by id limit 30"),
                new Read("/grants?limit=30", Who.OWNER, none, "select * from grants order by id limit 30"),
                new Read(
                        "/audit?limit=50",
                        Who.OWNER,
                        none,
                        "select id, occurred_at, principal_id, action, resource_kind, resource_id, decision, count, details::text, correlation_id from audit order by id desc limit 50"),
                new Read("/instance/jwks", Who.AGENT, none, "select kid, public_key from signing_keys"),
                new Read("/spaces", Who.OWNER, none, "select * from spaces order by id"),
                new Read("/channels?limit=30", Who.OWNER, none, CHANNELS + "order by id limit 30"),
                new Read("/channels/{id}", Who.PERSON, channel, CHANNELS + BY_ID),
                new Read(
                        "/channels/{id}/rights",
                        Who.PERSON,
                        channel,
                        "select level, manage from grants where revoked_at is null and target_id = :key::uuid"),
                new Read("/channels/{id}/behavior", Who.OWNER, channel, BEHAVIOR + BY_ID),
                new Read("/agents/me/channels", Who.AGENT, agent, BEHAVIOR + "where operator_agent_id = :key::uuid"),
                new Read("/agents/me/channels/{id}/config", Who.AGENT, channel, BEHAVIOR + BY_ID),
                new Read(
                        "/channels/{id}/threads?limit=50",
                        Who.PERSON,
                        channel,
                        "select * from threads where channel_id between :key::uuid and :key::uuid order by channel_id desc, id desc limit 50"),
                new Read("/threads/{id}", Who.PERSON, thread, "select * from threads " + BY_ID),
                new Read(
                        "/threads/{id}/messages?limit=50&order=newest",
                        Who.PERSON,
                        thread,
                        MESSAGES + "where thread_id = :key::uuid order by seq desc limit 50"),
                new Read("/messages/{id}", Who.PERSON, Scene::messageId, MESSAGES + BY_ID),
                new Read(
                        "/rejections",
                        Who.OWNER,
                        none,
                        "select reason, count(*), max(created_at) from messages where reason is not null group by reason"),
                new Read("/runs?limit=50", Who.OWNER, none, RUNS + "order by id desc limit 50"),
                new Read("/runs/{id}", Who.PERSON, Scene::runId, RUNS + BY_ID),
                new Read("/commands/{id}", Who.AGENT, Scene::commandId, COMMANDS + BY_ID),
                new Read(
                        "/agents/me/commands",
                        Who.AGENT,
                        agent,
                        COMMANDS + "where removed_at is null and owner_principal_id = :key::uuid"),
                new Read(
                        "/channels/{id}/commands",
                        Who.PERSON,
                        channel,
                        COMMANDS
                                + "where removed_at is null and owner_principal_id = (select operator_agent_id from channels "
                                + BY_ID + ")"),
                new Read("/events?limit=50&after={id}", Who.OWNER, Scene::beforeTalk, EVENTS),
                new Read(
                        OLDEST_EVENTS,
                        Who.OWNER,
                        none,
                        "select e.*, content_md, mention_ids::text, outcome, step, explanation from (select * from events order by seq limit 50) e left join messages m on m.id = e.resource_id"),
                new Read("/agents/me/consumers/{name}/events?limit=50", Who.AGENT, Scene::beforeTalk, EVENTS),
                new Read(
                        "/runs/{id}/context",
                        Who.AGENT,
                        Scene::runId,
                        MESSAGES + "where thread_id = (select judged_in_thread_id from runs " + BY_ID
                                + ") order by seq desc limit 22"));
        List<String> missing = ApiDocument.INSTANCE.operations().stream()
                .filter(operation -> operation.method().equals("GET"))
                .map(Operation::path)
                .map(path -> path.replace("/api/v1", ""))
                .filter(path -> !FOR_OPERATORS.contains(path)
                        && reads.stream().noneMatch(read -> read.path().equals(path)))
                .toList();
        Lab.require(missing.isEmpty(), "These read routes are not measured: " + missing);
        return reads;
    }

    String title() {
        return route.equals(OLDEST_EVENTS) ? "/events, the oldest" : path();
    }

    String path() {
        return route.replaceFirst("\\?.*", "");
    }

    Call call(Stage stage, Scene scene) {
        String token = switch (who) {
            case PERSON -> scene.room().personToken();
            case AGENT -> scene.room().agentToken();
            case OWNER -> stage.owner.token();
        };
        return Call.get(
                token, route.replace("{id}", key.apply(scene).toString()).replace("{name}", "reader"));
    }

    Hammer hammer(Stage stage, List<Scene> scenes) {
        return Hammer.of(
                stage.server,
                200,
                scenes.stream().map(scene -> call(stage, scene)).toList());
    }

    enum Who {
        PERSON,
        AGENT,
        OWNER
    }
}
