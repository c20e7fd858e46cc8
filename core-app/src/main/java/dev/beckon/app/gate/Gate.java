package dev.beckon.app.gate;

import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.ChannelEntry;
import dev.beckon.app.model.Credential;
import dev.beckon.app.model.Message;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.Tx;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Access;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Denial;
import dev.beckon.domain.access.Level;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Resource;
import dev.beckon.domain.access.Space;
import dev.beckon.domain.access.Subject;
import dev.beckon.domain.command.Definition;
import dev.beckon.domain.run.Run;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One caller's rights at one moment. Use cases load what they work on through it, so nothing is loaded without a
 * verdict, and what the caller may not see is refused exactly like what does not exist.
 */
public final class Gate {
    private final View view;
    private final Caller caller;
    private final Credential credential;
    private final Subject subject;

    /**
     * Checks the caller's credential against this view.
     *
     * @throws Refusal if it has ended
     */
    public Gate(View view, Caller caller) {
        this.view = view;
        this.caller = caller;
        this.credential = credential(view, caller.tokenHash()).orElseThrow(() -> Refusals.of(Denial.UNAUTHENTICATED));
        Subject.Proof proof =
                credential.kind() == Credential.Kind.SESSION ? Subject.Proof.SESSION : Subject.Proof.TOKEN;
        this.subject = subject(
                view, view.directory().knownPrincipal(credential.principalId()), proof, credential.stepUpUntil());
    }

    /** The credential of a token, if it counts in this view. */
    public static Optional<Credential> credential(View view, String tokenHash) {
        return view.directory()
                .credential(tokenHash)
                .filter(found -> found.isValidAt(view.now())
                        && view.directory().knownPrincipal(found.principalId()).isActive());
    }

    /** A principal that is not the caller, with its rights in this view. */
    public static Subject absent(View view, UUID principalId) {
        return subject(view, view.directory().knownPrincipal(principalId), Subject.Proof.ABSENT, null);
    }

    private static Subject subject(View view, Principal principal, Subject.Proof proof, @Nullable Instant stepUpUntil) {
        return new Subject(
                principal,
                view.directory().grants(principal.id()),
                view.directory().grants(null),
                proof,
                stepUpUntil);
    }

    /** What it judges by. */
    public View view() {
        return view;
    }

    /** The caller, with its rights. */
    public Subject subject() {
        return subject;
    }

    /** The session or token that the caller came with. */
    public Credential credential() {
        return credential;
    }

    /** Writes in the caller's name. Only in a unit of work. */
    public Journal journal() {
        return new Journal((Tx) view, subject.principal(), caller.correlationId());
    }

    /** Asks without auditing, as a list or a feed does. */
    public boolean allows(Action action, Resource resource) {
        return Access.check(subject, action, resource, view.now()) == null;
    }

    /** Asks, and in a unit of work audits the denial of an audited action. Null allows. */
    public @Nullable Denial check(Action action, Resource resource, Ref ref) {
        Denial denial = Access.check(subject, action, resource, view.now());
        if (denial != null && action.isAudited() && view instanceof Tx) {
            journal().denied(action.code(), ref, denial.code(), Details.none());
        }
        return denial;
    }

    /** Like {@link #check}, and throws the refusal. */
    public void require(Action action, Resource resource, Ref ref) {
        Denial denial = check(action, resource, ref);
        if (denial != null) {
            throw Refusals.of(denial);
        }
    }

    /** Requires an action on the instance. */
    public void require(Action action) {
        require(action, Resource.INSTANCE, Ref.INSTANCE);
    }

    /** Loads a principal for an action. */
    public Principal principal(Action action, UUID id) {
        Principal principal = view.directory().principal(id).orElseThrow(Refusal::notFound);
        require(action, account(principal), Ref.Kind.PRINCIPAL.of(id));
        return principal;
    }

    /** A principal, with the places that could make it visible to the caller. */
    private Resource account(Principal other) {
        return account(
                other, () -> view.directory().channelsNear(other.id()).stream().map(Resource.Place::of));
    }

    /** Whether the caller can see a principal. Most that are mentioned can read the place, which saves a search. */
    public boolean sees(Principal other, Resource.Place place) {
        return allows(Action.READ, account(other, () -> Stream.of(place))) || allows(Action.READ, account(other));
    }

    /** Those of these principals that the caller can see, with the same few queries for any number of them. */
    public List<Principal> visible(List<Principal> others) {
        Set<UUID> dependOnPlaces = others.stream()
                .filter(other -> !allows(Action.READ, new Resource.Account(other, List.of())))
                .map(Principal::id)
                .collect(Collectors.toSet());
        view.directory().prefetch(dependOnPlaces);
        view.directory().prefetchNear(dependOnPlaces);
        return others.stream()
                .filter(other -> !dependOnPlaces.contains(other.id()) || allows(Action.READ, account(other)))
                .toList();
    }

    private Resource account(Principal other, Supplier<Stream<Resource.Place>> candidates) {
        if (other.isPerson()) {
            return new Resource.Account(other, List.of());
        }
        Subject its = absent(view, other.id());
        return new Resource.Account(
                other,
                candidates
                        .get()
                        .filter(place -> its.rightsIn(place, view.now()).has(Level.READ))
                        .toList());
    }

    /** Loads a space for an action. */
    public Space space(Action action, UUID id) {
        Space space = view.directory().space(id).orElseThrow(Refusal::notFound);
        require(action, resource(space), Ref.Kind.SPACE.of(id));
        return space;
    }

    /** A space, with the channels that could make it visible to the caller. */
    public Resource resource(Space space) {
        return new Resource.OfSpace(
                space,
                view.directory().channelsNear(subject.id()).stream()
                        .filter(channel -> space.id().equals(channel.spaceId()))
                        .toList());
    }

    /** Loads a channel for an action. */
    public ChannelEntry channel(Action action, UUID id) {
        ChannelEntry entry = view.directory().channel(id).orElseThrow(Refusal::notFound);
        require(action, Resource.Place.of(entry.channel()), Ref.Kind.CHANNEL.of(id));
        return entry;
    }

    /** Loads a thread for an action. */
    public Site thread(Action action, UUID id) {
        Site site = Site.find(view, id).orElseThrow(Refusal::notFound);
        require(action, site.place(), Ref.Kind.THREAD.of(id));
        return site;
    }

    /** A place as it bears on the caller's own rights, which seldom costs a lookup. */
    public Resource.Place place(UUID channelId, @Nullable UUID threadId) {
        ChannelEntry entry = view.directory().knownChannel(channelId);
        return threadId != null && differsByThread(entry)
                ? Site.of(view, threadId).place()
                : Resource.Place.of(entry.channel());
    }

    /** Whether the caller can have other rights in a thread than in its channel, as only a former operator can. */
    public boolean differsByThread(ChannelEntry entry) {
        return entry.formerOperatorIds().contains(subject.id());
    }

    /** Loads a message for an action. */
    public Message message(Action action, UUID id) {
        Message message = view.rows().message(id).orElseThrow(Refusal::notFound);
        require(
                action,
                new Resource.OfMessage(
                        place(message.channelId(), message.threadId()),
                        message.author().id()),
                Ref.Kind.MESSAGE.of(id));
        return message;
    }

    /** Loads a run for an action. */
    public Run run(Action action, UUID id) {
        Run run = view.rows().run(id).orElseThrow(Refusal::notFound);
        Resource.Place place = place(run.channelId(), run.threadId());
        require(
                action,
                new Resource.OfRun(
                        place, run.agentId(), run.invocation().cause().personId()),
                Ref.Kind.RUN.of(id));
        return run;
    }

    /** A command of that owner, with the scope that its definition names. */
    public Resource resource(UUID ownerId, Definition<UUID> definition) {
        Optional<UUID> id = Optional.ofNullable(definition.scopeId());
        return new Resource.OfCommand(
                ownerId,
                switch (definition.scopeKind()) {
                    case INSTANCE -> Resource.INSTANCE;
                    case SPACE ->
                        id.flatMap(view.directory()::space).map(this::resource).orElse(null);
                    case CHANNEL ->
                        id.flatMap(view.directory()::channel)
                                .map(entry -> Resource.Place.of(entry.channel()))
                                .orElse(null);
                });
    }
}
