package dev.beckon.domain.trigger;

/** Every sentence that a decision or a settlement can say. They are constants, so explaining costs nothing. */
final class Explanations {
    static final String NOT_HUMAN = "No person wrote this message, and only people can start an agent.";
    static final String DIRECT_MESSAGE = "This is a direct message between people, and agents answer only in channels.";
    static final String CHANNEL_WITHOUT_OPERATOR =
            "No agent was mentioned, and this channel has no operator to answer by default.";
    static final String THREAD_WITHOUT_OPERATOR =
            "No agent was mentioned, and this thread has no operator to answer by default.";
    static final String REQUIRE_MENTION = "No agent was mentioned, and this channel has require_mention on.";
    static final String THREAD_REQUIRE_MENTION =
            "No agent was mentioned, and this channel has thread_require_mention on.";
    static final String SILENT_WITHOUT_RIGHT =
            "The operator answers here without a mention, but only to authors who have the trigger right.";

    static final String MULTIPLE_AGENTS = "More than one agent was mentioned, and a message can start only one.";
    static final String GUESTS_OFF =
            "The mentioned agent is not the operator here, and this channel has allow_mentioned_agents off.";
    static final String GUEST_WITHOUT_WRITE =
            "The mentioned agent is not the operator here, and needs the write right on this channel to be a guest.";
    static final String PERSONAL_GUEST =
            "The mentioned agent is not the operator here, and an agent with personal billing is never a guest.";
    static final String NO_TRIGGER_RIGHT =
            "Starting an agent needs the trigger right on this channel, and the author does not have it.";
    static final String VOICE_OFF = "Transcription is off, so an agent can answer only a typed message.";
    static final String NO_VOICE_INPUT = "The agent has no voice input, so it can answer only a typed message.";
    static final String OTHER_AGENT_RUNS =
            "Another agent is working in this thread, and its run must end before this one can start.";
    static final String RUN_ACTIVE =
            "An agent is working in this thread, and its run must end before this command can start.";

    static final String OPERATOR_MENTIONED = "The operator was mentioned, so it answers.";
    static final String GUEST_MENTIONED =
            "The mentioned agent answers as a guest, because this channel has allow_mentioned_agents on.";
    static final String FREE_RESPONSE =
            "The operator answers without a mention, because this channel has free_response on.";
    static final String MAIN_NEEDS_NO_MENTION =
            "The operator answers without a mention, because this channel has require_mention off.";
    static final String THREAD_NEEDS_NO_MENTION =
            "The operator answers without a mention, because this channel has thread_require_mention off.";
    static final String FOLLOW_UP =
            "The agent is already working in this thread, so the message joins its run as a follow-up.";
    static final String MODEL_COMMAND = "No run is active in this thread, so the command starts one.";
    static final String CONTROL_COMMAND = "A control command goes to its agent at once, even during a run.";

    private Explanations() {}

    /** Why the guest rule fails. The obstacle that no switch or grant can remove is named first. */
    static String ofNoGuest(AgentFacts<?> agent, Switches switches) {
        if (agent.billingMode() == BillingMode.PERSONAL) {
            return PERSONAL_GUEST;
        }
        return switches.allowMentionedAgents() ? GUEST_WITHOUT_WRITE : GUESTS_OFF;
    }

    /** The sentence for a settled reason. An unknown one is not repeated: it is the caller's text. */
    static String ofDenial(String reason) {
        return switch (reason) {
            case "no_trigger_right" -> NO_TRIGGER_RIGHT;
            case "run_active_other_agent" -> OTHER_AGENT_RUNS;
            case "run_active" -> RUN_ACTIVE;
            case "origin_not_human" -> NOT_HUMAN;
            case "agent_disabled" -> "The agent is disabled, and answers nothing until it is enabled again.";
            case "agent_not_allowed_here" ->
                "The agent can answer only as the operator or an allowed guest, and is neither here.";
            case "billing_mode_personal_not_holder" ->
                "The agent runs on a personal subscription, and only its holder can start it.";
            case "tool_class_owner_only" -> "The agent has tools that reach its host, so only an owner can start it.";
            case "channel_read_only" -> "This channel is read-only, and no agent starts until it is writable again.";
            case "channel_archived" -> "This channel is archived, so no agent starts here any more.";
            case "principal_inactive" -> "The author is disabled, and can start no agent until enabled again.";
            case "project_not_ready" ->
                "The agent works on this channel's project, and cannot start until that is ready.";
            case "dev_environment_not_ready" ->
                "The agent needs its development environment, and cannot start until that is ready.";
            default -> "The rights check refused to start the agent, for the reason given with this answer.";
        };
    }
}
