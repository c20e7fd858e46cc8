package dev.beckon.server;

import dev.beckon.api.Routes;
import dev.beckon.app.Caller;
import dev.beckon.app.audit.Inspection;
import dev.beckon.app.behavior.Behaviors;
import dev.beckon.app.commands.Autocomplete;
import dev.beckon.app.commands.CommandHandover;
import dev.beckon.app.commands.Invoking;
import dev.beckon.app.commands.PayloadLimit;
import dev.beckon.app.commands.Questions;
import dev.beckon.app.commands.Register;
import dev.beckon.app.commands.TypedLines;
import dev.beckon.app.config.Settings;
import dev.beckon.app.delivery.Consumers;
import dev.beckon.app.delivery.Hub;
import dev.beckon.app.delivery.Subscriptions;
import dev.beckon.app.directory.Channels;
import dev.beckon.app.directory.Granting;
import dev.beckon.app.directory.Operators;
import dev.beckon.app.directory.Spaces;
import dev.beckon.app.identity.Agents;
import dev.beckon.app.identity.Authentication;
import dev.beckon.app.identity.Passwords;
import dev.beckon.app.identity.People;
import dev.beckon.app.identity.Principals;
import dev.beckon.app.identity.Sessions;
import dev.beckon.app.identity.SigningKeys;
import dev.beckon.app.identity.Tokens;
import dev.beckon.app.messages.Messages;
import dev.beckon.app.messages.Posting;
import dev.beckon.app.port.Metrics;
import dev.beckon.app.port.Room;
import dev.beckon.app.port.TokenSigner;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.runs.Deadlines;
import dev.beckon.app.runs.Handover;
import dev.beckon.app.runs.Recheck;
import dev.beckon.app.runs.RunBook;
import dev.beckon.app.runs.RunContexts;
import dev.beckon.app.runs.Runs;
import dev.beckon.app.threads.Threads;
import dev.beckon.http.audit.AuditRoutes;
import dev.beckon.http.behavior.BehaviorRoutes;
import dev.beckon.http.commands.CommandRoutes;
import dev.beckon.http.decisions.DecisionRoutes;
import dev.beckon.http.delivery.EventRoutes;
import dev.beckon.http.directory.GrantRoutes;
import dev.beckon.http.directory.SpaceRoutes;
import dev.beckon.http.identity.KeyRoutes;
import dev.beckon.http.identity.PrincipalRoutes;
import dev.beckon.http.identity.SignInRoutes;
import dev.beckon.http.messages.MessageRoutes;
import dev.beckon.http.runs.RunRoutes;
import dev.beckon.http.threads.ThreadRoutes;
import dev.beckon.server.adapter.Argon2Hasher;
import dev.beckon.server.adapter.CommonMarkText;
import dev.beckon.server.adapter.JwtSigner;
import java.util.List;
import java.util.stream.Stream;

/** Builds the use cases of one node on its store, and the routes on them, one feature a method. */
final class Wiring {
    final Authentication authentication;
    final People people;
    final SigningKeys keys;
    final Subscriptions subscriptions;
    final Deadlines deadlines;

    private final UnitOfWork work;
    private final Settings settings;
    private final Metrics metrics;
    private final Room room;
    private final Passwords passwords;
    private final RunBook book;
    private final Runs runs;
    private final Handover handover;
    private final Consumers consumers;
    private final Questions questions;
    private final PayloadLimit limit;

    Wiring(UnitOfWork work, Hub hub, PayloadLimit limit, Metrics metrics, Room room, Settings settings) {
        this.room = room;
        this.work = work;
        this.settings = settings;
        this.metrics = metrics;
        this.questions = hub.questions();
        this.limit = limit;
        TokenSigner signer = new JwtSigner();
        passwords = new Passwords(new Argon2Hasher(settings), settings);
        authentication = new Authentication(work);
        people = new People(work, passwords);
        keys = new SigningKeys(work, signer, settings);
        Recheck recheck = new Recheck(metrics);
        book = new RunBook(recheck, metrics, settings);
        runs = new Runs(work, book, settings);
        handover = new Handover(work, book, signer, settings);
        deadlines = new Deadlines(work, book, settings);
        consumers = new Consumers(work, settings);
        subscriptions = new Subscriptions(
                work, hub, consumers, handover, new CommandHandover(recheck, settings), signer, metrics, settings);
    }

    /** The busiest come first, since routes are matched in order. */
    List<Routes<Caller>> routes() {
        return Stream.of(talk(), runs(), commands(), identity(), directory())
                .flatMap(List::stream)
                .toList();
    }

    private List<Routes<Caller>> talk() {
        return List.of(
                new MessageRoutes(
                        new Posting(work, new CommonMarkText(), book, runs, metrics, room, settings),
                        new Messages(work, book, settings)),
                new ThreadRoutes(new Threads(work), new Channels(work, settings), new Operators(work)),
                new DecisionRoutes());
    }

    private List<Routes<Caller>> runs() {
        return List.of(
                new RunRoutes(runs, handover, new RunContexts(work, runs)), new EventRoutes(subscriptions, consumers));
    }

    private List<Routes<Caller>> commands() {
        Invoking invoking = new Invoking(work, book, limit, metrics, room);
        return List.of(new CommandRoutes(
                new Register(work, limit, settings),
                invoking,
                new TypedLines(work, invoking, runs, settings),
                new Autocomplete(work, questions, limit, settings)));
    }

    private List<Routes<Caller>> identity() {
        return List.of(
                new SignInRoutes(authentication, new Sessions(work, passwords, settings), new Tokens(work)),
                new PrincipalRoutes(people, new Agents(work), new Principals(work)),
                new KeyRoutes(keys));
    }

    private List<Routes<Caller>> directory() {
        return List.of(
                new SpaceRoutes(new Spaces(work), new Channels(work, settings), new Operators(work)),
                new GrantRoutes(new Granting(work)),
                new BehaviorRoutes(new Behaviors(work, settings)),
                new AuditRoutes(new Inspection(work)));
    }
}
