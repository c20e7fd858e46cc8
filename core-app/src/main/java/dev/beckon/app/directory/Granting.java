package dev.beckon.app.directory;

import dev.beckon.app.Caller;
import dev.beckon.app.Created;
import dev.beckon.app.Page;
import dev.beckon.app.Refusal;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Idempotency;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.Directory;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Grant;
import dev.beckon.domain.access.Level;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Resource;
import dev.beckon.domain.access.Rights;
import dev.beckon.domain.text.FieldError;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Giving, listing and revoking grants. */
public final class Granting {
    /** RFC 3339 has four digits for the year. */
    private static final Instant LAST_TIME = Instant.parse("9999-12-31T23:59:59.999999999Z");

    private final UnitOfWork work;

    /** Keeps grants in that store. */
    public Granting(UnitOfWork work) {
        this.work = work;
    }

    /** A new grant, which counts from the next request on. */
    public Created<Grant> create(Caller caller, NewGrant given) {
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            gate.require(Action.GRANT_CREATE);
            return Idempotency.once(tx, caller, Grant.class, () -> {
                Refusal.unlessValid(faults(tx, given));
                return save(
                        tx,
                        gate,
                        Action.GRANT_CREATE,
                        new Grant(
                                tx.newId(),
                                given.subjectId,
                                given.everyone,
                                given.targetKind,
                                given.targetId,
                                given.level,
                                given.manage,
                                // The store would round to microseconds, so the answer would differ from the list.
                                given.expiresAt == null ? null : given.expiresAt.truncatedTo(ChronoUnit.MICROS),
                                tx.now(),
                                null));
            });
        });
    }

    /** Ends a grant, on every node for the very next request. Revoking it again changes nothing. */
    public void revoke(Caller caller, UUID id) {
        work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            gate.require(Action.GRANT_REVOKE, Resource.INSTANCE, Ref.Kind.GRANT.of(id));
            Grant grant = tx.lists().grant(id).orElseThrow(Refusal::notFound);
            return grant.revokedAt() == null ? save(tx, gate, Action.GRANT_REVOKE, grant.revoked(tx.now())) : grant;
        });
    }

    /** The grants that are not revoked, by id; null filters nothing. */
    public Page<Grant> list(Caller caller, @Nullable UUID subjectId, @Nullable UUID targetId, Page.Request page) {
        View view = work.current();
        new Gate(view, caller).require(Action.INSTANCE_INSPECT);
        return page.of(view.lists().grants(subjectId, targetId, page.id(), page.fetch()), Grant::id);
    }

    private static Grant save(DirectoryTx tx, Gate gate, Action action, Grant grant) {
        tx.change().put(grant);
        gate.journal()
                .allowed(
                        action,
                        Ref.Kind.GRANT.of(grant.id()),
                        Details.none()
                                .id("subject_id", grant.subjectId())
                                .flag("everyone", grant.everyone())
                                .code("target_kind", grant.targetKind())
                                .id("target_id", grant.targetId())
                                .code("level", grant.level())
                                .flag("manage", grant.manage())
                                .time("expires_at", grant.expiresAt()));
        return grant;
    }

    private static List<FieldError> faults(View view, NewGrant given) {
        List<FieldError> faults = new ArrayList<>();
        if (given.everyone == (given.subjectId != null)) {
            faults.add(FieldError.of(
                    "/subject_id",
                    given.everyone ? FieldError.Code.INVALID : FieldError.Code.REQUIRED,
                    "Give either subject_id or everyone: true."));
        } else if (given.subjectId != null) {
            view.directory()
                    .principal(given.subjectId)
                    .ifPresentOrElse(
                            subject -> checkHoldable(subject, given, faults),
                            () -> faults.add(
                                    invalid("/subject_id", "It must be the id of a person, an agent or an app.")));
        }
        if (!targetExists(view.directory(), given.targetKind, given.targetId)) {
            faults.add(
                    FieldError.of(
                            "/target_id",
                            given.targetId == null ? FieldError.Code.REQUIRED : FieldError.Code.INVALID,
                            "It must be the id of a space or of a channel in a space, as target_kind says, and absent for the instance."));
        }
        if (given.expiresAt != null && !given.expiresAt.isAfter(view.now())) {
            faults.add(invalid("/expires_at", "It must be in the future."));
        } else if (given.expiresAt != null && given.expiresAt.isAfter(LAST_TIME)) {
            faults.add(FieldError.of(
                    "/expires_at",
                    FieldError.Code.TOO_LARGE,
                    "It must be before the year 10000 in UTC. Leave it out for a grant with no end."));
        }
        return faults;
    }

    private static void checkHoldable(Principal subject, NewGrant given, List<FieldError> faults) {
        Rights held = new Rights(given.level, given.manage).heldBy(subject);
        if (held.level() != given.level) {
            faults.add(invalid("/level", "Agents and apps hold write at most."));
        }
        if (held.manage() != given.manage) {
            faults.add(invalid("/manage", "Only people can manage."));
        }
    }

    private static boolean targetExists(Directory directory, Grant.TargetKind kind, @Nullable UUID id) {
        return switch (kind) {
            case INSTANCE -> id == null;
            case SPACE -> id != null && directory.space(id).isPresent();
            case CHANNEL ->
                id != null
                        && directory
                                .channel(id)
                                .filter(entry -> entry.channel().spaceId() != null)
                                .isPresent();
        };
    }

    private static FieldError invalid(String pointer, String detail) {
        return FieldError.of(pointer, FieldError.Code.INVALID, detail);
    }

    /** A grant as it is asked for. */
    public record NewGrant(
            @Nullable UUID subjectId,
            boolean everyone,
            Grant.TargetKind targetKind,
            @Nullable UUID targetId,
            Level level,
            boolean manage,
            @Nullable Instant expiresAt) {}
}
