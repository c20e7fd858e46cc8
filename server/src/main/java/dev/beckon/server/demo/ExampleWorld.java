package dev.beckon.server.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.beckon.api.model.BillingMode;
import dev.beckon.api.model.Channel;
import dev.beckon.api.model.ChannelOperator;
import dev.beckon.api.model.Grant;
import dev.beckon.api.model.IssuedToken;
import dev.beckon.api.model.Level;
import dev.beckon.api.model.Naming;
import dev.beckon.api.model.NewAgent;
import dev.beckon.api.model.NewChannel;
import dev.beckon.api.model.NewChannel.KindEnum;
import dev.beckon.api.model.NewGrant;
import dev.beckon.api.model.NewUser;
import dev.beckon.api.model.OperatorMode;
import dev.beckon.api.model.Principal;
import dev.beckon.api.model.Session;
import dev.beckon.api.model.SignIn;
import dev.beckon.api.model.Space;
import dev.beckon.api.model.SpaceOperator;
import dev.beckon.api.model.TargetKind;
import dev.beckon.api.model.ToolClass;
import dev.beckon.server.client.ApiClient;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/**
 * A small company on an empty instance, made through the API as its owner would.
 *
 * <pre>
 * Space        Channels                      Operator                              Grants
 * Support      Allgemein, Eskalation         lotse                                 G-1 alex trigger, G-5 lotse write
 * Marketing    Kampagnen                     texter (tools: scoped)                G-2 sam trigger
 * Engineering  Projekt-A (forum), Werkzeuge  runner, of Werkzeuge only             G-3 robin trigger on Projekt-A
 * Research     Notizen                       assistent (personal, of the owner)
 * </pre>
 */
public final class ExampleWorld {
    /** The handles of the people, who all have the same password. */
    public static final List<String> PEOPLE = List.of("owner", "alex", "sam", "robin");

    /** The handles of the agents. */
    public static final List<String> AGENTS = List.of("lotse", "texter", "runner", "assistent");

    private final Map<String, UUID> ids = new HashMap<>();
    private final Map<String, UUID> mainThreads = new HashMap<>();
    private final Map<String, String> agentTokens = new HashMap<>();
    private final ApiClient owner;

    /** Makes it on an instance that has only its {@code owner}, with this password. */
    public ExampleWorld(ApiClient api, String password) {
        Session session = signIn(api, "owner", password);
        owner = api.as(session.token());
        ids.put("owner", session.principal().id());
        for (String name : List.of("Alex", "Sam", "Robin")) {
            NewUser user = new NewUser(handleOf(name), name, password, null);
            ids.put(user.handle(), owner.post("/users", user, Principal.class).id());
        }
        addAgent("Lotse", BillingMode.ORGANIZATION, ToolClass.CHAT);
        addAgent("Texter", BillingMode.ORGANIZATION, ToolClass.SCOPED);
        addAgent("Runner", BillingMode.ORGANIZATION, ToolClass.CHAT);
        addAgent("Assistent", BillingMode.PERSONAL, ToolClass.CHAT);

        addSpace("Support", text("Allgemein"), text("Eskalation"));
        addSpace("Marketing", text("Kampagnen"));
        addSpace("Engineering", new NewChannel("Projekt-A", KindEnum.FORUM), text("Werkzeuge"));
        addSpace("Research", text("Notizen"));

        operateSpace("Support", "lotse");
        operateSpace("Marketing", "texter");
        operateSpace("Research", "assistent");
        ChannelOperator runner = new ChannelOperator(OperatorMode.AGENT, id("runner"), null);
        owner.put("/channels/" + id("Werkzeuge") + "/operator", runner, JsonNode.class);

        grant("G-1", "alex", Level.TRIGGER, TargetKind.SPACE, "Support");
        grant("G-2", "sam", Level.TRIGGER, TargetKind.SPACE, "Marketing");
        grant("G-3", "robin", Level.TRIGGER, TargetKind.CHANNEL, "Projekt-A");
        grant("G-5", "lotse", Level.WRITE, TargetKind.SPACE, "Support");
    }

    /** A new session of a person. */
    public static Session signIn(ApiClient api, String handle, String password) {
        return api.post("/auth/sessions", new SignIn(handle, password), Session.class);
    }

    /** The id of a principal by its handle, or of a space, channel or grant by its name. */
    public UUID id(String name) {
        return Objects.requireNonNull(ids.get(name), name);
    }

    /** The main thread of a text channel. */
    public UUID mainThread(String channel) {
        return Objects.requireNonNull(mainThreads.get(channel), channel);
    }

    /** A token of the agent with this handle. */
    public String agentToken(String handle) {
        return Objects.requireNonNull(agentTokens.get(handle), handle);
    }

    /** Gives a principal a level, and returns the grant's id. */
    UUID grant(String handle, Level level, TargetKind kind, String target) {
        NewGrant grant = new NewGrant(id(handle), null, kind, id(target), level, null, null);
        return owner.post("/grants", grant, Grant.class).id();
    }

    private void grant(String name, String handle, Level level, TargetKind kind, String target) {
        ids.put(name, grant(handle, level, kind, target));
    }

    private void addAgent(String name, BillingMode billing, ToolClass tools) {
        UUID holder = billing == BillingMode.PERSONAL ? id("owner") : null;
        NewAgent agent = new NewAgent(handleOf(name), name, billing, holder, tools, null);
        UUID id = owner.post("/agents", agent, Principal.class).id();
        ids.put(agent.handle(), id);
        agentTokens.put(
                agent.handle(),
                owner.post("/principals/" + id + "/tokens", IssuedToken.class).token());
    }

    private void addSpace(String name, NewChannel... channels) {
        ids.put(name, owner.post("/spaces", new Naming(name), Space.class).id());
        for (NewChannel wanted : channels) {
            Channel channel = owner.post("/spaces/" + id(name) + "/channels", wanted, Channel.class);
            ids.put(wanted.name(), channel.id());
            if (channel.mainThreadId() != null) {
                mainThreads.put(wanted.name(), channel.mainThreadId());
            }
        }
    }

    private void operateSpace(String space, String agent) {
        owner.put("/spaces/" + id(space) + "/operator", new SpaceOperator(id(agent), null), JsonNode.class);
    }

    private static NewChannel text(String name) {
        return new NewChannel(name, KindEnum.TEXT);
    }

    private static String handleOf(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
