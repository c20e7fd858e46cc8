package dev.beckon.bench;

import dev.beckon.domain.trigger.AgentFacts;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Settlement;
import dev.beckon.domain.trigger.ThreadKind;
import dev.beckon.domain.trigger.Triggers;
import dev.beckon.domain.trigger.Verdict;
import dev.beckon.testkit.Cases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/** One message with the verdict of its check. */
record Situation(MessageFacts<String> message, Verdict verdict) {

    /** The same shuffled cases each time, half of them allowed. */
    static List<Situation> mixed(int count) {
        Random random = new Random(1);
        List<MessageFacts<String>> messages = new ArrayList<>(Cases.messages().toList());
        Collections.shuffle(messages, random);
        List<Verdict> verdicts = Cases.verdicts();
        return messages.stream()
                .limit(count)
                .map(message -> new Situation(
                        message,
                        random.nextBoolean() ? Verdict.ALLOWED : verdicts.get(1 + random.nextInt(verdicts.size() - 1))))
                .toList();
    }

    /** The one word that an engine has to find: the reason of a refusal, or else the outcome. */
    String answer() {
        Decision<String> decision = Triggers.decide(message);
        Settlement settlement = Triggers.settle(decision, verdict);
        return Objects.requireNonNullElse(
                settlement.reason(), decision.outcome().name());
    }

    /** The facts as variables. Finding the operator and counting the mentions is done here, off the engines' clock. */
    Map<String, Object> variables() {
        AgentFacts<String> operator = message.operator();
        AgentFacts<String> agent =
                message.mentioned().isEmpty() ? operator : message.mentioned().get(0);
        Map<String, Object> values = new LinkedHashMap<>();
        values.put("origin", message.origin().name());
        values.put("channel", message.channelKind().name());
        values.put("main", message.threadKind() == ThreadKind.MAIN);
        values.put(
                "mentions",
                message.mentioned().stream().map(AgentFacts::id).distinct().count());
        values.put("operator", operator == null ? "" : operator.id());
        values.put("agent", agent == null ? "" : agent.id());
        values.put("active", agent != null && agent.active());
        values.put("billing", agent == null ? "" : agent.billingMode().name());
        values.put("writes", agent != null && agent.writeOnChannel());
        values.put("hears", agent != null && agent.voiceInput());
        values.put("requireMention", message.switches().requireMention());
        values.put("threadRequireMention", message.switches().threadRequireMention());
        values.put("freeResponse", message.switches().freeResponse());
        values.put("autoThread", message.switches().autoThread());
        values.put("guests", message.switches().allowMentionedAgents());
        values.put("trigger", message.authorHasTrigger());
        values.put("voice", message.voice());
        values.put("voiceMode", message.voiceMode().name());
        values.put(
                "running",
                message.activeRun() == null ? "" : message.activeRun().agentId());
        values.put("denial", Objects.requireNonNullElse(verdict.reason(), ""));
        return values;
    }
}
