package dev.beckon.http.runs;

import dev.beckon.api.model.Draft;
import dev.beckon.api.model.InvocationToken;
import dev.beckon.api.model.RunEnd;
import dev.beckon.api.routes.RunsApi;
import dev.beckon.app.Caller;
import dev.beckon.app.runs.Handover;
import dev.beckon.app.runs.RunContexts;
import dev.beckon.app.runs.Runs;
import dev.beckon.domain.run.RunState;
import dev.beckon.http.pipeline.Enums;
import java.util.UUID;

/** A run, from its start to its end. */
public final class RunRoutes implements RunsApi<Caller> {
    private final Runs runs;
    private final Handover handover;
    private final RunContexts contexts;

    /** Calls these use cases. */
    public RunRoutes(Runs runs, Handover handover, RunContexts contexts) {
        this.runs = runs;
        this.handover = handover;
        this.contexts = contexts;
    }

    @Override
    public Object getRun(Caller caller, UUID id) {
        return runs.get(caller, id);
    }

    @Override
    public Object getRunContext(Caller caller, UUID id) {
        return contexts.get(caller, id);
    }

    @Override
    public Object startRun(Caller caller, UUID id, InvocationToken body) {
        return handover.start(caller, id, body.invocationToken());
    }

    @Override
    public Object renewInvocationToken(Caller caller, UUID id) {
        return handover.renew(caller, id);
    }

    @Override
    public Object renewLease(Caller caller, UUID id) {
        return runs.heartbeat(caller, id);
    }

    @Override
    public Object putDraft(Caller caller, UUID id, Draft body) {
        return runs.draft(caller, id, body.contentMd());
    }

    @Override
    public Object awaitInput(Caller caller, UUID id) {
        return runs.awaitInput(caller, id);
    }

    @Override
    public Object absorbFollowup(Caller caller, UUID id, UUID messageId) {
        return runs.absorb(caller, id, messageId);
    }

    @Override
    public Object finishRun(Caller caller, UUID id, RunEnd body) {
        return runs.finish(caller, id, Enums.as(RunState.class, body.state()), body.reason());
    }

    @Override
    public Object cancelRun(Caller caller, UUID id) {
        return runs.cancel(caller, id);
    }
}
