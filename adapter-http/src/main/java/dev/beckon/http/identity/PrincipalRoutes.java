package dev.beckon.http.identity;

import dev.beckon.api.model.AgentChange;
import dev.beckon.api.model.NewAgent;
import dev.beckon.api.model.NewApp;
import dev.beckon.api.model.NewUser;
import dev.beckon.api.model.UserChange;
import dev.beckon.api.routes.PrincipalsApi;
import dev.beckon.app.Caller;
import dev.beckon.app.Page;
import dev.beckon.app.identity.Agents;
import dev.beckon.app.identity.People;
import dev.beckon.app.identity.Principals;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.trigger.BillingMode;
import dev.beckon.http.pipeline.Enums;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** People, agents and apps. */
public final class PrincipalRoutes implements PrincipalsApi<Caller> {
    private final People people;
    private final Agents agents;
    private final Principals principals;

    /** Calls these use cases. */
    public PrincipalRoutes(People people, Agents agents, Principals principals) {
        this.people = people;
        this.agents = agents;
        this.principals = principals;
    }

    @Override
    public Object createUser(Caller caller, NewUser body) {
        return people.create(
                caller, body.handle(), body.displayName(), body.password(), Boolean.TRUE.equals(body.owner()));
    }

    @Override
    public Object updateUser(Caller caller, UUID id, UserChange body) {
        return people.update(caller, id, body.handle(), body.displayName(), body.password(), body.owner());
    }

    @Override
    public Object createAgent(Caller caller, NewAgent body) {
        return agents.create(
                caller,
                new Agents.Fields(
                        body.handle(),
                        body.displayName(),
                        Enums.orNull(BillingMode.class, body.billingMode()),
                        body.credentialHolderId(),
                        Enums.orNull(Principal.ToolClass.class, body.toolClass()),
                        body.voiceInput()));
    }

    @Override
    public Object updateAgent(Caller caller, UUID id, AgentChange body) {
        return agents.update(
                caller,
                id,
                new Agents.Fields(
                        body.handle(),
                        body.displayName(),
                        Enums.orNull(BillingMode.class, body.billingMode()),
                        body.credentialHolderId(),
                        Enums.orNull(Principal.ToolClass.class, body.toolClass()),
                        body.voiceInput()));
    }

    @Override
    public Object createApp(Caller caller, NewApp body) {
        return agents.createApp(caller, body.handle(), body.displayName());
    }

    @Override
    public Object listPrincipals(Caller caller, @Nullable String cursor, Integer limit) {
        return principals.list(caller, new Page.Request(cursor, limit));
    }

    @Override
    public Object disablePrincipal(Caller caller, UUID id) {
        return principals.disable(caller, id);
    }

    @Override
    public Object enablePrincipal(Caller caller, UUID id) {
        return principals.enable(caller, id);
    }
}
