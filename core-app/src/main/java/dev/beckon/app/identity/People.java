package dev.beckon.app.identity;

import dev.beckon.app.Caller;
import dev.beckon.app.Created;
import dev.beckon.app.Refusal;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Idempotency;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.text.FieldError;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Making and changing people. */
public final class People {
    private static final String FIRST_OWNER = "owner";

    private final UnitOfWork work;
    private final Passwords passwords;

    /** Keeps people in that store. */
    public People(UnitOfWork work, Passwords passwords) {
        this.work = work;
        this.passwords = passwords;
    }

    /** A new person. */
    public Created<Principal> create(Caller caller, String handle, String displayName, String password, boolean owner) {
        Accounts.requireBeforeHashing(work, caller, gate -> gate.require(Action.PRINCIPAL_CREATE));
        List<FieldError> faults = passwords.fault(password).stream().toList();
        String hash = faults.isEmpty() ? passwords.hash(password) : "";
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            gate.require(Action.PRINCIPAL_CREATE);
            return Idempotency.once(tx, caller, Principal.class, () -> {
                Principal person = person(tx.newId(), handle, displayName, Principal.Status.ACTIVE, owner);
                Accounts.save(tx, gate.journal(), Action.PRINCIPAL_CREATE, person, faults);
                tx.change().putPassword(person.id(), hash);
                return person;
            });
        });
    }

    /** Changes what is given. A new password ends all the person's sessions. */
    public Principal update(
            Caller caller,
            UUID id,
            @Nullable String handle,
            @Nullable String displayName,
            @Nullable String password,
            @Nullable Boolean owner) {
        Accounts.requireBeforeHashing(work, caller, gate -> gate.principal(Action.PRINCIPAL_UPDATE, id));
        List<FieldError> faults = password == null
                ? List.of()
                : passwords.fault(password).stream().toList();
        String hash = password != null && faults.isEmpty() ? passwords.hash(password) : null;
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            Principal before = gate.principal(Action.PRINCIPAL_UPDATE, id);
            if (!before.isPerson()) {
                throw Refusal.notFound();
            }
            Principal after = person(
                    id,
                    Objects.requireNonNullElse(handle, before.handle()),
                    Objects.requireNonNullElse(displayName, before.displayName()),
                    before.status(),
                    Objects.requireNonNullElse(owner, before.owner()));
            Accounts.save(tx, gate.journal(), Action.PRINCIPAL_UPDATE, after, faults);
            if (hash != null) {
                Passwords.replace(tx, id, hash, null);
                gate.journal().allowed(Action.PASSWORD_CHANGE, Ref.Kind.PRINCIPAL.of(id), Details.none());
            }
            return after;
        });
    }

    /** Makes the person {@code owner} if the instance has no owner yet, and says whether it did. */
    public boolean createFirstOwner(String password) {
        if (!work.current().lists().owners().isEmpty()) {
            return false;
        }
        String hash = passwords.hash(password);
        return work.writeDirectory(tx -> {
            if (!tx.lists().owners().isEmpty()) {
                return false;
            }
            Principal owner = person(tx.newId(), FIRST_OWNER, "Owner", Principal.Status.ACTIVE, true);
            Accounts.save(tx, Journal.ofSystem(tx), Action.PRINCIPAL_CREATE, owner, List.of());
            tx.change().putPassword(owner.id(), hash);
            return true;
        });
    }

    /** Replaces a password for whoever holds the database, and ends the person's sessions. It asks for no right. */
    public void resetPassword(String handle, String password) {
        String hash = passwords.hash(password);
        work.writeDirectory(tx -> {
            Principal person = tx.directory().principals(List.of(Accounts.canonical(handle))).stream()
                    .filter(Principal::isPerson)
                    .findFirst()
                    .orElseThrow(() -> Refusal.of(Refusal.Code.NOT_FOUND, "No person has this handle."));
            Passwords.replace(tx, person.id(), hash, null);
            Journal.ofSystem(tx).allowed(Action.PASSWORD_CHANGE, Ref.Kind.PRINCIPAL.of(person.id()), Details.none());
            return true;
        });
    }

    private static Principal person(
            UUID id, String handle, String displayName, Principal.Status status, boolean owner) {
        return new Principal(
                id,
                Principal.Kind.USER,
                Accounts.canonical(handle),
                displayName,
                status,
                owner,
                null,
                null,
                null,
                null);
    }
}
