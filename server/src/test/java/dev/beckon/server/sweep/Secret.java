package dev.beckon.server.sweep;

import static dev.beckon.server.sweep.Sink.Kind.ANSWER;
import static dev.beckon.server.sweep.Sink.Kind.CURRENT;
import static dev.beckon.server.sweep.Sink.Kind.SOCKET;
import static dev.beckon.server.sweep.Sink.Kind.TABLE;

import dev.beckon.server.support.TestServer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the canary looks for, and the only places where each may be. */
enum Secret {
    PROMPT("canary-prompt", Secret::isForManagerOrOperator),
    SKILL("canary-skill", Secret::isForManagerOrOperator),
    /** Of a message or a draft. */
    TEXT("canary-text", Secret::isForReaders),
    /** Of a command or an option, and the choices that its owner suggests. */
    DESCRIPTION("canary-description", Secret::isForReaders),
    /** What a person gives a command. Only its owner gets it, and a suggestion repeats it to its author. */
    OPTION_VALUE(
            "canary-option",
            sink -> sink.is(TABLE, "events", "signals")
                    || sink.is(ANSWER, "suggestCommandLine")
                    || (sink.reader() == Who.OPERATOR && sink.carriesData())),
    /** Of a principal, token, space, channel or thread. */
    NAME("canary-name", Sink::carriesData),
    /** A value that was only ever sent in a faulty request. */
    REFUSED("canary-refused", null),
    PASSWORD(TestServer.PASSWORD, null),
    METRICS_TOKEN("canary-metrics-token", null),
    DATABASE_PASSWORD("canary-database", null),
    /** A session, a personal token, or that of an agent or app. */
    TOKEN(
            "bkn_" + "c".repeat(43),
            "bkn_[\\w-]{43}",
            sink -> sink.is(ANSWER, "signIn", "createPersonalToken", "createToken")),
    INVOCATION_TOKEN(
            "eyJjYW5hcnki.eyJjYW5hcnki.Y2FuYXJ5",
            "eyJ[\\w-]+\\.eyJ",
            sink -> (sink.reader() == Who.OPERATOR || sink.reader() == Who.AGENT)
                    && (sink.is(ANSWER, "pollConsumer", "renewInvocationToken") || sink.is(SOCKET, "consumer"))),
    TOKEN_HASH("canary-hash", sink -> sink.is(TABLE, "credentials")),
    SIGNING_KEY("canary-key", sink -> sink.is(TABLE, "signing_keys")),
    PASSWORD_HASH("$argon2id$canary", "\\$argon2id\\$", sink -> sink.is(TABLE, "principals"));

    /** A value to plant. */
    final String mark;

    private final Pattern pattern;

    @SuppressWarnings("ImmutableEnumChecker") // These functions have no state.
    private final Predicate<Sink> allowed;

    /** With null it may be nowhere. */
    Secret(String mark, Predicate<Sink> allowed) {
        // In an address, a space is written in other ways.
        this(mark, mark.replace(" ", ".{1,3}"), allowed);
    }

    /** For what Beckon makes itself, and which is known by its form. */
    Secret(String mark, String form, Predicate<Sink> allowed) {
        this.mark = mark;
        this.pattern = Pattern.compile(form);
        this.allowed = allowed;
    }

    /** One of each, with spaces between. */
    static String allMarks() {
        return Stream.of(values()).map(secret -> secret.mark).collect(Collectors.joining(" "));
    }

    Pattern pattern() {
        return pattern;
    }

    boolean hasAPlace() {
        return allowed != null;
    }

    boolean mayBeIn(Sink sink) {
        return hasAPlace() && allowed.test(sink);
    }

    private static boolean isForReaders(Sink sink) {
        return sink.carriesData() && (sink.reader() == null || sink.reader().readsSupport());
    }

    private static boolean isForManagerOrOperator(Sink sink) {
        if (sink.reader() == null) {
            return sink.is(TABLE, "channels");
        }
        return sink.reader().managesSupport()
                ? sink.is(ANSWER, "getChannelBehavior", "putChannelBehavior") || sink.is(CURRENT, "putChannelBehavior")
                : sink.reader() == Who.OPERATOR && sink.is(ANSWER, "listServedChannels", "getServedChannelConfig");
    }
}
