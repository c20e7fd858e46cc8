package dev.beckon.app.model;

import dev.beckon.domain.behavior.Behavior;
import java.util.List;

/** A channel's behaviour as its managers and its operator see it. */
public record ChannelBehavior(
        boolean requireMention,
        boolean threadRequireMention,
        boolean freeResponse,
        boolean autoThread,
        boolean allowMentionedAgents,
        int historyBackfillLimit,
        String prompt,
        List<String> skills,
        long settingsVersion) {

    /** The settings at a version. */
    public static ChannelBehavior of(Behavior it, long version) {
        return new ChannelBehavior(
                it.requireMention(),
                it.threadRequireMention(),
                it.freeResponse(),
                it.autoThread(),
                it.allowMentionedAgents(),
                it.historyBackfillLimit(),
                it.prompt(),
                it.skills(),
                version);
    }

    /** The settings alone. */
    public Behavior settings() {
        return new Behavior(
                requireMention,
                threadRequireMention,
                freeResponse,
                autoThread,
                allowMentionedAgents,
                historyBackfillLimit,
                prompt,
                skills);
    }

    @Override
    public String toString() {
        return "ChannelBehavior[" + settingsVersion + "]";
    }
}
