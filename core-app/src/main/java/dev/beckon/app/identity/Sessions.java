package dev.beckon.app.identity;

import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.Credential;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Denial;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Resource;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Signing in and out, step-up, and changing one's own password. */
public final class Sessions {
    private static final String SIGN_IN = "session.create";

    private final UnitOfWork work;
    private final Passwords passwords;
    private final Duration maxAge;
    private final Duration stepUpMaxAge;

    /** Takes the ages of a session and a step-up from the settings. */
    public Sessions(UnitOfWork work, Passwords passwords, Settings settings) {
        this.work = work;
        this.passwords = passwords;
        this.maxAge = settings.get(AppKeys.SESSION_MAX_AGE);
        this.stepUpMaxAge = settings.get(AppKeys.STEP_UP_MAX_AGE);
    }

    /** Opens a session. An unknown handle, a wrong password and a disabled person all get the same refusal. */
    public Session signIn(String handle, String password, UUID correlationId) {
        View view = work.current();
        Optional<UUID> personId = view.directory().principals(List.of(Accounts.canonical(handle))).stream()
                .map(Principal::id)
                .findFirst();
        Optional<String> hash = personId.flatMap(view.lists()::passwordHash);
        boolean matches = passwords.matches(password, hash.orElse(null));
        String token = Secrets.newToken();
        return work.writeDirectory(tx -> {
            Principal person = personId.map(tx.directory()::knownPrincipal).orElse(null);
            Journal journal = new Journal(tx, person, correlationId);
            // The password may have been replaced while this one was being compared.
            if (person == null
                    || !matches
                    || !person.isActive()
                    || !tx.lists().passwordHash(person.id()).equals(hash)) {
                journal.denied(SIGN_IN, Ref.INSTANCE, Denial.UNAUTHENTICATED.code(), Details.none());
                throw Refusal.of(Refusal.Code.UNAUTHENTICATED, "The handle or the password is wrong.");
            }
            Instant expiresAt = tx.now().plus(maxAge);
            Credential session = new Credential(
                    tx.newId(),
                    person.id(),
                    Credential.Kind.SESSION,
                    null,
                    tx.now(),
                    expiresAt,
                    tx.now().plus(stepUpMaxAge));
            tx.change().add(session, Secrets.hash(token));
            journal.allowed(SIGN_IN, Ref.Kind.TOKEN.of(session.id()), Details.none());
            return new Session(token, expiresAt, person);
        });
    }

    /** Ends the session or token that the caller came with. */
    public void signOut(Caller caller) {
        work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            gate.require(Action.SESSION_END);
            tx.change().removeCredentials(List.of(gate.credential().id()));
            gate.journal()
                    .allowed(
                            Action.SESSION_END,
                            Ref.Kind.TOKEN.of(gate.credential().id()),
                            Details.none());
            return true;
        });
    }

    /** Records a fresh password entry on the caller's session. A wrong one leaves the session as it is. */
    public void stepUp(Caller caller, String password) {
        View view = work.current();
        boolean matches = new Gate(view, caller).allows(Action.SESSION_STEP_UP, Resource.INSTANCE)
                && passwords.matches(
                        password,
                        view.lists().passwordHash(caller.principalId()).orElse(null));
        work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            gate.require(Action.SESSION_STEP_UP);
            Ref session = Ref.Kind.TOKEN.of(gate.credential().id());
            if (!matches) {
                gate.journal()
                        .denied(Action.SESSION_STEP_UP.code(), session, Denial.UNAUTHENTICATED.code(), Details.none());
                throw Refusal.of(Refusal.Code.STEP_UP_REQUIRED, "The password is wrong.");
            }
            tx.change().stepUp(gate.credential().id(), tx.now().plus(stepUpMaxAge));
            gate.journal().allowed(Action.SESSION_STEP_UP, session, Details.none());
            return true;
        });
    }

    /** Replaces the caller's password, and ends their other sessions. */
    public void changePassword(Caller caller, String password) {
        Accounts.requireBeforeHashing(work, caller, gate -> gate.require(Action.PASSWORD_CHANGE));
        String hash = passwords.hash(password);
        work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            gate.require(Action.PASSWORD_CHANGE);
            Passwords.replace(tx, caller.principalId(), hash, gate.credential().id());
            gate.journal().allowed(Action.PASSWORD_CHANGE, Ref.Kind.PRINCIPAL.of(caller.principalId()), Details.none());
            return true;
        });
    }

    /** A new session. Its token is shown this once. */
    public record Session(String token, Instant expiresAt, Principal principal) {
        @Override
        public String toString() {
            return "Session[" + principal.id() + "]";
        }
    }
}
