package dev.beckon.app.config;

import dev.beckon.domain.run.RunLimits;
import dev.beckon.domain.trigger.VoiceMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The configuration keys of the use cases. */
public final class AppKeys {
    private static final List<Key<?>> DECLARED = new ArrayList<>();

    public static final Key<Duration> SESSION_MAX_AGE =
            add(Key.duration("auth.session_max_age", "30d", "How long a session lasts after its sign-in."));
    public static final Key<Duration> STEP_UP_MAX_AGE =
            add(Key.duration("auth.step_up_max_age", "5m", "How long a password entry counts as a step-up."));
    public static final Key<Integer> PASSWORD_MIN_CHARS =
            add(Key.count("auth.password_min_chars", 8, "The shortest password that can be set."));
    public static final Key<Duration> DENY_AGGREGATE_WINDOW = add(Key.duration(
            "audit.deny_aggregate_window", "60s", "Equal refusals within this time share one audit entry."));
    public static final Key<Integer> PROMPT_MAX_BYTES =
            add(Key.count("channel.prompt_max_bytes", 32_768, "The largest channel prompt, in UTF-8."));
    public static final Key<Integer> BACKFILL_DEFAULT = add(Key.number(
            "channel.history_backfill_limit_default",
            20,
            0,
            Integer.MAX_VALUE,
            "How many earlier messages a new channel gives a run as context."));
    public static final Key<Integer> BACKFILL_MAX = add(Key.number(
            "channel.history_backfill_limit_max",
            200,
            0,
            Integer.MAX_VALUE,
            "The highest `history_backfill_limit` that a channel can set."));
    public static final Key<Integer> MESSAGE_MAX_BYTES =
            add(Key.count("message.max_content_bytes", 65_536, "The largest message or draft, in UTF-8."));
    public static final Key<Integer> MESSAGE_PAGE_MAX_BYTES =
            add(Key.count("message.page_max_bytes", 1 << 20, "A page of messages ends once its texts are this large."));
    public static final Key<Integer> MAX_COMMANDS =
            add(Key.count("command.max_per_principal", 100, "How many commands one agent may have."));
    public static final Key<Integer> DESCRIPTION_MAX_CHARS = add(Key.count(
            "command.description_max_chars",
            100,
            "The longest description of a command or option, and name of a choice."));
    public static final Key<Integer> MAX_CHOICES = add(Key.count(
            "command.autocomplete_max_choices", 25, "How many choices an option has, and a list of suggestions."));
    public static final Key<Duration> AUTOCOMPLETE_TIMEOUT = add(Key.duration(
            "command.autocomplete_timeout", "2500ms", "How long a person waits for an agent's suggestions."));
    public static final Key<Integer> PAYLOAD_MAX_BYTES = add(Key.count(
            "sync.event_payload_max_bytes",
            65_536,
            "The largest event that a command's definition or values may make, as JSON."));
    public static final Key<VoiceMode> VOICE_MODE = add(Key.choice(
            "voice.transcription_mode",
            VoiceMode.AGENT,
            "Who transcribes voice messages: `off`, `agent` or `service`."));
    public static final Key<Duration> QUEUED_MAX_AGE =
            add(Key.duration("run.queued_max_age", "48h", "How long a run may wait for its agent, or for input."));
    public static final Key<Duration> RUN_LEASE =
            add(Key.duration("run.lease", "5m", "How long the agent of a running run may be silent."));
    public static final Key<Duration> RUN_MAX_DURATION =
            add(Key.duration("run.max_duration", "12h", "How long a run may be running without waiting for input."));
    public static final Key<Duration> TICK_INTERVAL =
            add(Key.duration("run.check_interval", "1s", "How often a node looks for deadlines that have passed."));
    public static final Key<Integer> MAX_FOLLOWUPS =
            add(Key.count("run.max_followups", 100, "How many follow-ups may be pending on one run."));
    public static final Key<Duration> TOKEN_TTL = add(Key.duration(
            "agent.invocation_token_ttl",
            "60s",
            "How long an invocation token is valid. At least 2s, since a token counts in whole seconds."));
    public static final Key<Duration> HANDOVER_MAX_AGE = add(
            Key.duration(
                    "agent.handover_max_age",
                    "1s",
                    "Work for a connected agent is checked again in the commit that accepts it. If it leaves later than this, it is checked once more."));
    public static final Key<Duration> ACK_TIMEOUT =
            add(Key.duration("agent.ack_timeout", "30s", "When unacknowledged events come again on an open socket."));
    public static final Key<Duration> CANCEL_GRACE =
            add(Key.duration("agent.cancel_grace", "30s", "How long an agent has to end a run after a cancel."));
    public static final Key<Integer> MAX_INFLIGHT =
            add(Key.count("agent.max_inflight_events", 100, "How many events a consumer may have unacknowledged."));
    public static final Key<Integer> MAX_COMMAND_DELIVERIES = add(Key.count(
            "agent.max_command_deliveries",
            3,
            "How often a consumer gets a control command that it does not acknowledge."));
    public static final Key<Integer> MAX_CONSUMERS =
            add(Key.count("agent.max_consumers", 1000, "How many consumer names one agent may have."));
    public static final Key<Duration> EVENT_RETENTION =
            add(Key.duration("event.retention", "30d", "How long events are kept for readers to catch up."));
    public static final Key<Integer> PAGE_MAX_BYTES =
            add(Key.count("event.page_max_bytes", 262_144, "A page of events ends once it is about this large."));
    public static final Key<Integer> DELIVERY_THREADS = add(Key.count(
            "event.delivery_threads",
            32,
            "How many readers are served at the same moment. One that waits holds no thread."));

    /** Every key above. */
    public static final List<Key<?>> ALL = List.copyOf(DECLARED);

    private AppKeys() {}

    /**
     * Holds keys against each other.
     *
     * @throws IllegalArgumentException with one line that names the key
     */
    public static void check(Settings settings) {
        if (settings.get(BACKFILL_DEFAULT) > settings.get(BACKFILL_MAX)) {
            throw new IllegalArgumentException(BACKFILL_DEFAULT.name() + " must be at most " + BACKFILL_MAX.name());
        }
        if (settings.get(TOKEN_TTL).toSeconds() < 2) {
            throw new IllegalArgumentException(TOKEN_TTL.name() + " must be at least 2s");
        }
    }

    /** The deadlines of a run. */
    public static RunLimits runLimits(Settings settings) {
        return new RunLimits(
                settings.get(QUEUED_MAX_AGE),
                settings.get(RUN_LEASE),
                settings.get(RUN_MAX_DURATION),
                settings.get(CANCEL_GRACE));
    }

    private static <T> Key<T> add(Key<T> key) {
        DECLARED.add(key);
        return key;
    }
}
