package dev.beckon.domain.behavior;

/** The members of a {@link Behavior}, in its order. The API shows their names in lower case. */
public enum Setting {
    REQUIRE_MENTION,
    THREAD_REQUIRE_MENTION,
    FREE_RESPONSE,
    AUTO_THREAD,
    ALLOW_MENTIONED_AGENTS,
    HISTORY_BACKFILL_LIMIT,
    PROMPT,
    SKILLS
}
