package dev.beckon.domain.trigger;

/** One thing that a person could do so that an agent answers. "The agent" is that of the {@link Suggestion}. */
public enum Change {
    MENTION_AGENT("mention the agent and no other"),
    SEND_AS_TEXT("type the message instead of speaking it"),
    WAIT_FOR_RUN("wait until the active run has ended"),
    TURN_OFF_REQUIRE_MENTION("turn require_mention off"),
    TURN_OFF_THREAD_REQUIRE_MENTION("turn thread_require_mention off"),
    TURN_ON_FREE_RESPONSE("turn free_response on"),
    TURN_ON_AUTO_THREAD("turn auto_thread on"),
    TURN_ON_ALLOW_MENTIONED_AGENTS("turn allow_mentioned_agents on"),
    GRANT_AUTHOR_TRIGGER("give the author the trigger right"),
    GRANT_AGENT_WRITE("give the agent the write right on this channel"),
    ENABLE_AGENT("enable the agent");

    private final String phrase;

    Change(String phrase) {
        this.phrase = phrase;
    }

    String phrase() {
        return phrase;
    }
}
