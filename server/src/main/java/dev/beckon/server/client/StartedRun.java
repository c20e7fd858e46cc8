package dev.beckon.server.client;

import dev.beckon.api.model.AgentChannelConfig;
import dev.beckon.api.model.ChannelBehavior;
import dev.beckon.api.model.Draft;
import dev.beckon.api.model.Message;
import dev.beckon.api.model.NewMessage;
import dev.beckon.api.model.Run;
import dev.beckon.api.model.RunContext;
import dev.beckon.api.model.RunEnd;
import org.jspecify.annotations.Nullable;

/**
 * A run that this agent has started, for one thread at a time. Calls wait out an outage of the server unless they say
 * otherwise, and throw {@link ApiException} for a lasting refusal, as when the run has ended meanwhile.
 */
public final class StartedRun {
    private static final int SMALLEST_PART_BYTES = 256;

    private final ApiClient api;
    private final Run run;
    private final String path;
    private int partBytes = 65_536;
    private int replies;

    StartedRun(ApiClient api, Run run) {
        this.api = api;
        this.run = run;
        this.path = "/runs/" + run.id();
    }

    /** The run as it was at its start. */
    public Run run() {
        return run;
    }

    /** The trigger and the conversation around it. */
    public RunContext context() {
        return Backoff.untilAnswered(() -> api.get(path + "/context", RunContext.class));
    }

    /** The channel's prompt and skills, or null where the agent is only a guest and may not read them. */
    public @Nullable ChannelBehavior behavior() {
        String config = "/agents/me/channels/" + run.channelId() + "/config";
        try {
            return Backoff.untilAnswered(() -> api.get(config, AgentChannelConfig.class))
                    .behavior();
        } catch (ApiException refusal) {
            if (refusal.status() == 403 || refusal.status() == 404) {
                return null;
            }
            throw refusal;
        }
    }

    /** Renews the lease, in a single attempt. */
    public Run heartbeat() {
        return api.post(path + "/heartbeat", Run.class);
    }

    /** Shows as much of the text as one message holds and renews the lease, in a single attempt. */
    public Run draft(String text) {
        while (true) {
            try {
                return api.put(path + "/draft", new Draft(Parts.first(text, partBytes)), Run.class);
            } catch (ApiException refusal) {
                shortenPartsOrThrow(refusal);
            }
        }
    }

    /** Posts the text, in as many messages as it needs. Each has a name of its own, so a retry never posts twice. */
    public void reply(String text) {
        for (String rest = text; !rest.isBlank(); ) {
            String part = Parts.first(rest, partBytes);
            try {
                if (!part.isBlank()) {
                    NewMessage message = new NewMessage(part, run.id() + "/" + replies, null, run.id());
                    Backoff.untilAnswered(
                            () -> api.post("/threads/" + run.threadId() + "/messages", message, Message.class));
                    replies++;
                }
                rest = rest.substring(part.length());
            } catch (ApiException refusal) {
                shortenPartsOrThrow(refusal);
            }
        }
    }

    /** Ends the run. Readers of the thread see the reason. */
    public Run finish(RunEnd.StateEnum state, @Nullable String reason) {
        return Backoff.untilAnswered(() -> api.post(path + "/finish", new RunEnd(state, reason), Run.class));
    }

    // The limit of a message is the server's to set, and only its refusal tells of a lower one.
    private void shortenPartsOrThrow(ApiException refusal) {
        if (!refusal.isTooLong() || partBytes <= SMALLEST_PART_BYTES) {
            throw refusal;
        }
        partBytes /= 2;
    }
}
