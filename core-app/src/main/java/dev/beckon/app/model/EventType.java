package dev.beckon.app.model;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The kinds of event, each with its payload and with who receives it. */
public enum EventType {
    MESSAGE_CREATED("message.created", Payload.OfMessage.class, Receipt.READERS),
    MESSAGE_UPDATED("message.updated", Payload.OfMessage.class, Receipt.READERS),
    THREAD_CREATED("thread.created", Payload.OfThread.class, Receipt.READERS),
    THREAD_UPDATED("thread.updated", Payload.OfThread.class, Receipt.READERS),
    CHANNEL_UPDATED("channel.updated", Payload.OfChannel.class, Receipt.READERS),
    CHANNEL_SETTINGS_CHANGED("channel.settings_changed", Payload.SettingsVersion.class, Receipt.READERS),
    AGENT_CONFIG_CHANGED("agent.config_changed", Payload.SettingsVersion.class, Receipt.OPERATOR),
    RUN_STATE_CHANGED("run.state_changed", Payload.OfRun.class, Receipt.READERS),
    RUN_CANCEL_REQUESTED("run.cancel_requested", Payload.CancelRequested.class, Receipt.AUDIENCE),
    RUN_PROGRESS("run.progress", Payload.Draft.class, Receipt.READERS),
    AGENT_INVOCATION("agent.invocation", Payload.Invocation.class, Receipt.WORK),
    AGENT_FOLLOWUP("agent.followup", Payload.FollowUp.class, Receipt.WORK),
    COMMAND_CHANGED("command.changed", Payload.CommandChanged.class, Receipt.COMMAND),
    COMMAND_INVOKED("command.invoked", Payload.CommandInvoked.class, Receipt.WORK),
    COMMAND_AUTOCOMPLETE_REQUESTED("command.autocomplete_requested", Payload.Question.class, Receipt.WORK),
    COMMAND_AUTOCOMPLETE_ANSWERED("command.autocomplete_answered", Payload.Answer.class, Receipt.NODES),
    CONSUMER_CHANGED("consumer.changed", Payload.OfConsumer.class, Receipt.NODES);

    private static final Map<String, EventType> BY_CODE =
            Arrays.stream(values()).collect(Collectors.toMap(EventType::code, type -> type));

    private final String code;
    private final Class<? extends Payload> payload;
    private final Receipt receipt;

    EventType(String code, Class<? extends Payload> payload, Receipt receipt) {
        this.code = code;
        this.payload = payload;
        this.receipt = receipt;
    }

    /** The type with that name. */
    public static Optional<EventType> byCode(String code) {
        return Optional.ofNullable(BY_CODE.get(code));
    }

    /** The name in the API and in the log. */
    public String code() {
        return code;
    }

    /** The class of its payload. */
    public Class<? extends Payload> payload() {
        return payload;
    }

    /** Who receives it. */
    public Receipt receipt() {
        return receipt;
    }

    /** Who receives an event, judged by the rights at delivery. */
    public enum Receipt {
        /** Whoever can read its scope. */
        READERS,
        /** Whoever can see the command that it holds. */
        COMMAND,
        /** Its audience. */
        AUDIENCE,
        /** Its audience, while that agent operates the channel. */
        OPERATOR,
        /** Its audience, while the actor may still invoke that agent. A consumer gets it with a token. */
        WORK,
        /** No principal: nodes tell each other. */
        NODES
    }
}
