package dev.beckon.server.sweep;

import static dev.beckon.server.sweep.Call.to;

import dev.beckon.http.document.ApiDocument;
import dev.beckon.http.document.Operation;
import dev.beckon.server.support.Request;
import dev.beckon.server.support.Response;
import dev.beckon.server.support.TestServer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A good request for each operation of openapi.yaml, which the rights matrix and the canary both send as every caller.
 * A new operation needs a line here and a row in {@code rights-matrix.txt}. A name such as {@code getChannel/dm} is a
 * further case of the operation before the slash.
 */
final class Scenarios {
    private static final String PASSWORD = TestServer.PASSWORD;
    private static final String TEXT = Secret.TEXT.mark;
    private static final Map<String, BiFunction<Props, Who, Call>> ALL = new LinkedHashMap<>();

    static {
        signIn();
        directory();
        talk();
        behavior();
        commands();
        events();
        runs();
        instance();
    }

    private Scenarios() {}

    static List<String> names() {
        return List.copyOf(ALL.keySet());
    }

    static Call call(String name, Props props, Who who) {
        return ALL.get(name).apply(props, who);
    }

    static Operation operationOf(String name) {
        return ApiDocument.INSTANCE.operations().stream()
                .filter(operation -> (name + "/").startsWith(operation.id() + "/"))
                .findFirst()
                .orElseThrow(() -> new AssertionError("openapi.yaml has no operation for " + name));
    }

    /** Sends a scenario, and clears away what it may have changed. */
    static Response play(String name, Props props, Who who) {
        Operation operation = operationOf(name);
        Response response = call(name, props, who).send(props.cast, who, operation);
        if (response.status() < 400 && !operation.method().equals("GET")) {
            props.useUp();
        }
        return response;
    }

    private static void signIn() {
        addOwn("signIn", (p, who) -> to().json("handle", who.handle, "password", PASSWORD));
        add("signOut", p -> to().spendingItsCredential());
        add("stepUp", p -> to().json("password", PASSWORD).spendingItsCredential());
        add("getMe", p -> to());
        add("changePassword", p -> to().json("password", PASSWORD));
        add("createPersonalToken", p -> to().json("name", p.name()));
        add("listTokens", p -> to());
        addOwn("listTokens/own", (p, who) -> to().with(it -> it.query("principal_id", p.cast.id(who))));
        add("revokeToken", p -> to(p.token()));
        addOwn("revokeToken/own", (p, who) -> to(p.cast.newTokenOf(who)).spendingItsCredential());
        add("createToken", p -> to(p.cast.id(Who.OPERATOR)).json("name", p.name()));
    }

    private static void directory() {
        add("createUser", p -> to().json("handle", p.word(), "display_name", p.name(), "password", PASSWORD));
        add("updateUser", p -> to(p.person()).json("display_name", p.name(), "password", PASSWORD + " anew"));
        add("createAgent", p -> to().json("handle", p.word(), "display_name", p.name()));
        add("updateAgent", p -> to(p.cast.id(Who.OPERATOR)).json("display_name", p.name()));
        add("createApp", p -> to().json("handle", p.word(), "display_name", p.name()));
        add("listPrincipals", p -> to());
        add("disablePrincipal", p -> to(p.person()));
        add("enablePrincipal", p -> to(p.person()));
        add("listGrants", p -> to());
        add("createGrant", p -> to().body(p.newGrant()));
        add("revokeGrant", p -> to(p.grant()));
        add("listSpaces", p -> to());
        add("createSpace", p -> to().json("name", p.name()));
        add("renameSpace", p -> to(p.space()).json("name", p.name()));
        add("archiveSpace", p -> to(p.space()));
        add("setSpaceOperator", p -> to(p.space()).json("agent_id", p.cast.id(Who.AGENT)));
        add("createChannel", p -> to(p.space()).json("name", p.name()));
        add("listChannels", p -> to());
        add("getChannel", p -> to(p.allgemein));
        add("getChannelRights", p -> to(p.allgemein));
        add("getChannel/dm", p -> to(p.dm()));
        add("renameChannel", p -> to(p.allgemein).json("name", p.name()));
        add(
                "renameChannel/archived",
                p -> to(p.archivedMessage().get("channel_id")).json("name", p.name()));
        add("setChannelOperator", p -> to(p.channel()).json("mode", "none"));
        add("setChannelReadOnly", p -> to(p.channel()).json("read_only", true));
        add("archiveChannel", p -> to(p.channel()));
    }

    private static void talk() {
        add("listThreads", p -> to(p.allgemein));
        add("getThread", p -> to(p.mainThread));
        add(
                "createThread",
                p -> to(p.allgemein).json("parent_message_id", p.message().get("id"), "title", p.name()));
        add("releaseThread", p -> to(p.run().get("thread_id")));
        addOwn(
                "openDirectMessage",
                (p, who) -> to().json("participant_ids", List.of(p.cast.id(who), p.cast.world.id("robin"))));
        add("listMessages", p -> to(p.mainThread));
        add("listMessages/dm", p -> to(p.dm().get("main_thread_id")));
        add("getMessage", p -> to(p.message()));
        add("postMessage", p -> to(p.mainThread).json("content_md", "@lotse " + TEXT, "client_msg_id", p.word()));
        add(
                "postMessage/read-only",
                p -> to(p.readOnlyChannel().get("main_thread_id")).json("content_md", TEXT));
        add(
                "postMessage/archived",
                p -> to(p.archivedMessage().get("thread_id")).json("content_md", TEXT));
        add("explainMessage", p -> to(p.mainThread).json("content_md", TEXT));
        add("redactMessage", p -> to(p.message()));
        add("redactMessage/archived", p -> to(p.archivedMessage()));
        add(
                "decide",
                p -> to().json(
                                "message",
                                Request.object(
                                        "message_id",
                                        1,
                                        "thread_id",
                                        2,
                                        "channel_id",
                                        3,
                                        "channel_kind",
                                        "text",
                                        "thread_kind",
                                        "main",
                                        "origin",
                                        "human",
                                        "author_has_trigger",
                                        true)));
    }

    private static void behavior() {
        add("getChannelBehavior", p -> to(p.allgemein));
        add("putChannelBehavior", p -> to(p.allgemein).body(p.behavior()).with(it -> it.ifMatch(p.settingsVersion())));
        add("putChannelBehavior/stale", p -> to(p.allgemein).body(p.behavior()).with(it -> it.ifMatch(1)));
        add("listServedChannels", p -> to());
        add("getServedChannelConfig", p -> to(p.allgemein));
    }

    private static void commands() {
        add("registerCommand", p -> to().body(p.commands.definition()));
        add("getCommand", p -> to(p.commands.control()));
        add(
                "updateCommand",
                p -> to(p.commands.control()).body(p.commands.definition()).with(it -> it.ifMatch(1)));
        add("removeCommand", p -> to(p.commands.control()));
        add("listOwnCommands", p -> to());
        add("reconcileCommands", p -> to().json("items", List.of(p.commands.definition())));
        add("listChannelCommands", p -> to(p.commands.control().get("scope_id")));
        add("invokeCommand", p -> to(p.allgemein, p.commands.control()).json("options", CommandProps.VALUES));
        add(
                "invokeCommand/for-write",
                p -> to(p.allgemein, p.commands.forWrite()).json());
        add(
                "invokeCommand/model",
                p -> to(p.allgemein, p.commands.model())
                        .json("thread_id", p.idleThread().get("id"), "options", CommandProps.VALUES));
        add(
                "autocompleteCommand",
                p -> to(p.allgemein, p.commands.control())
                        .body(CommandProps.QUESTION)
                        .meanwhile(p.commands::answerQuestions));
        add("answerAutocomplete", p -> to(p.commands.openQuestion()).body(CommandProps.CHOICES));
        add("runCommandLine", p -> to(p.allgemein).json("text", p.commands.line()));
        add(
                "runCommandLine/stop",
                p -> to(p.allgemein).json("text", "/stop", "thread_id", p.run().get("thread_id")));
        add(
                "runCommandLine/title",
                p -> to(p.allgemein)
                        .json(
                                "text",
                                "/title " + p.name(),
                                "thread_id",
                                p.idleThread().get("id")));
        add("suggestCommandLine", p -> to(p.allgemein).json("text", p.commands.line()));
    }

    private static void events() {
        add(
                "listEvents",
                p -> to().with(it -> it.query("after", 0).query("wait_ms", 0).query("limit", 100)));
        add("pollConsumer", p -> to("poll").with(it -> it.query("wait_ms", 0)));
        add("acknowledgeEvents", p -> to("poll").json("seq", 1));
        add("resetConsumer", p -> to("poll"));
    }

    private static void runs() {
        add("getRun", p -> to(p.run()));
        add("getRunContext", p -> to(p.run()));
        add("startRun", p -> to(p.queuedRun(Who.TRIGGER)).json("invocation_token", p.invocationToken()));
        add("renewInvocationToken", p -> to(p.run()));
        add("renewLease", p -> to(p.run()));
        add("putDraft", p -> to(p.run()).json("content_md", TEXT));
        add("awaitInput", p -> to(p.run()));
        add("absorbFollowup", p -> to(p.run(), p.followUp()));
        add("finishRun", p -> to(p.run()).json("state", "failed", "reason", "gave_up"));
        add("cancelRun", p -> to(p.run()));
        add("cancelRun/others", p -> to(p.queuedRun(Who.OWNER)));
    }

    private static void instance() {
        Stream.of("listAuditEntries", "listRuns", "countRejections", "rotateKeys", "getKeys")
                .forEach(name -> add(name, p -> to()));
        Stream.of("getHealth", "getReadiness", "getDocument", "getDocumentAsJson", "getMetrics")
                .forEach(name -> add(name, p -> to()));
        add(
                "getMetrics/token",
                p -> to().with(it -> it.header("Authorization", "Bearer " + Secret.METRICS_TOKEN.mark)));
    }

    private static void add(String name, Function<Props, Call> scenario) {
        addOwn(name, (props, who) -> scenario.apply(props));
    }

    /** For a request that names its own caller. */
    private static void addOwn(String name, BiFunction<Props, Who, Call> scenario) {
        ALL.put(name, scenario);
    }
}
