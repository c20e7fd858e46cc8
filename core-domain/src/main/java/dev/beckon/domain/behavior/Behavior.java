package dev.beckon.domain.behavior;

import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.FieldError.Code;
import dev.beckon.domain.text.Texts;
import dev.beckon.domain.trigger.Switches;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * When the agent of a channel answers, and with what. {@link Switches} explains the five switches. The prompt and the
 * skills are confidential, so {@link #toString} and the faults leave them out.
 *
 * @param historyBackfillLimit how many earlier messages a run's context holds
 * @param prompt the agent's instructions, kept as they are
 * @param skills references that only the agent interprets; their order counts
 */
public record Behavior(
        boolean requireMention,
        boolean threadRequireMention,
        boolean freeResponse,
        boolean autoThread,
        boolean allowMentionedAgents,
        int historyBackfillLimit,
        String prompt,
        List<String> skills) {

    /** Copies the skills and checks nothing else: a stored value stays readable after a limit was lowered. */
    public Behavior {
        skills = List.copyOf(skills);
    }

    /** The behaviour of a new channel: the agent answers a mention, in a new thread, with no prompt or skills. */
    public static Behavior initial(int historyBackfillLimit) {
        return new Behavior(true, false, false, true, false, historyBackfillLimit, "", List.of());
    }

    /** The part that decides whether a message triggers an agent. */
    public Switches switches() {
        return new Switches(requireMention, threadRequireMention, freeResponse, autoThread, allowMentionedAgents);
    }

    /** Every faulty field, with one fault each. Empty if this may be stored. */
    public List<FieldError> validate(BehaviorLimits limits) {
        List<FieldError> faults = new ArrayList<>();
        int most = limits.historyBackfillLimitMax();
        boolean negative = historyBackfillLimit < 0;
        if (negative || historyBackfillLimit > most) {
            faults.add(FieldError.of(
                    "/history_backfill_limit",
                    negative ? Code.TOO_SMALL : Code.TOO_LARGE,
                    "Expected a number from 0 to " + most + "."));
        }
        if (Texts.utf8Length(prompt) > limits.promptMaxBytes()) {
            faults.add(FieldError.of(
                    "/prompt", Code.TOO_LONG, "Expected at most " + limits.promptMaxBytes() + " bytes of UTF-8."));
        } else {
            Texts.storable("/prompt", prompt).ifPresent(faults::add);
        }
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < skills.size(); i++) {
            String pointer = "/skills/" + i;
            String skill = skills.get(i);
            if (skill.isEmpty()) {
                faults.add(FieldError.of(pointer, Code.REQUIRED, "Expected a skill reference that is not empty."));
            } else if (!seen.add(skill)) {
                faults.add(FieldError.of(pointer, Code.DUPLICATE, "Expected each skill only once."));
            } else {
                Texts.display(pointer, skill).ifPresent(faults::add);
            }
        }
        return List.copyOf(faults);
    }

    /** The settings that differ from {@code before}, in their declared order. Empty means that nothing changes. */
    public List<Setting> changedFrom(Behavior before) {
        return Arrays.stream(Setting.values())
                .filter(setting -> !valueOf(setting).equals(before.valueOf(setting)))
                .toList();
    }

    /** Whether the agent has to read its configuration again: the prompt or the skills differ from {@code before}. */
    public boolean changesAgentConfig(Behavior before) {
        return !prompt.equals(before.prompt) || !skills.equals(before.skills);
    }

    @Override
    public String toString() {
        return "Behavior[" + switches() + ", historyBackfillLimit=" + historyBackfillLimit + "]";
    }

    private Object valueOf(Setting setting) {
        return switch (setting) {
            case REQUIRE_MENTION -> requireMention;
            case THREAD_REQUIRE_MENTION -> threadRequireMention;
            case FREE_RESPONSE -> freeResponse;
            case AUTO_THREAD -> autoThread;
            case ALLOW_MENTIONED_AGENTS -> allowMentionedAgents;
            case HISTORY_BACKFILL_LIMIT -> historyBackfillLimit;
            case PROMPT -> prompt;
            case SKILLS -> skills;
        };
    }
}
