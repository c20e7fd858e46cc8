package dev.beckon.domain.trigger;

/**
 * The five settings of a channel that bear on the decision.
 *
 * @param requireMention in the main thread, the operator answers only when mentioned
 * @param threadRequireMention in other threads, the operator answers only when mentioned
 * @param freeResponse the operator answers everything, whatever the two switches above say
 * @param autoThread an answer to the main thread goes into a new thread
 * @param allowMentionedAgents an agent other than the operator may answer a mention, as a guest
 */
public record Switches(
        boolean requireMention,
        boolean threadRequireMention,
        boolean freeResponse,
        boolean autoThread,
        boolean allowMentionedAgents) {

    /** A mention opens a thread, the talk goes on there without one, and there are no guests. */
    public static final Switches DEFAULTS = new Switches(true, false, false, true, false);

    /** A copy with {@code require_mention} set. */
    public Switches withRequireMention(boolean on) {
        return new Switches(on, threadRequireMention, freeResponse, autoThread, allowMentionedAgents);
    }

    /** A copy with {@code thread_require_mention} set. */
    public Switches withThreadRequireMention(boolean on) {
        return new Switches(requireMention, on, freeResponse, autoThread, allowMentionedAgents);
    }

    /** A copy with {@code free_response} set. */
    public Switches withFreeResponse(boolean on) {
        return new Switches(requireMention, threadRequireMention, on, autoThread, allowMentionedAgents);
    }

    /** A copy with {@code auto_thread} set. */
    public Switches withAutoThread(boolean on) {
        return new Switches(requireMention, threadRequireMention, freeResponse, on, allowMentionedAgents);
    }

    /** A copy with {@code allow_mentioned_agents} set. */
    public Switches withAllowMentionedAgents(boolean on) {
        return new Switches(requireMention, threadRequireMention, freeResponse, autoThread, on);
    }

    /** The mention rule: whether the operator stays silent in such a thread unless it is mentioned. */
    public boolean needMention(ThreadKind kind) {
        return !freeResponse && (kind == ThreadKind.MAIN ? requireMention : threadRequireMention);
    }

    /** The guest rule: whether this agent may answer a mention where it is not the operator. */
    public boolean admitsGuest(AgentFacts<?> agent) {
        return allowMentionedAgents && agent.writeOnChannel() && agent.billingMode() == BillingMode.ORGANIZATION;
    }
}
