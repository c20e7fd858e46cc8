package dev.beckon.app.identity;

import dev.beckon.app.Caller;
import dev.beckon.app.Names;
import dev.beckon.app.Page;
import dev.beckon.app.Refusal;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Details;
import dev.beckon.app.model.Credential;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Denial;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Resource;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Tokens for programs: a person's own, and those of agents and apps. */
public final class Tokens {
    private final UnitOfWork work;

    /** Keeps tokens in that store. */
    public Tokens(UnitOfWork work) {
        this.work = work;
    }

    /** A personal token: it carries the person's grants, never owner powers or a step-up. */
    public NewToken createOwn(Caller caller, @Nullable String name) {
        String token = Secrets.newToken();
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            gate.require(Action.OWN_TOKEN_CREATE);
            return store(tx, gate, Action.OWN_TOKEN_CREATE, caller.principalId(), name, token);
        });
    }

    /** A token for an active agent or app. Nobody can make one for another person. */
    public NewToken createFor(Caller caller, UUID principalId, @Nullable String name) {
        String token = Secrets.newToken();
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            Principal holder = gate.principal(Action.TOKEN_CREATE, principalId);
            if (holder.isPerson()) {
                throw Refusal.of(
                        Refusal.Code.FORBIDDEN,
                        Denial.SUBJECT_KIND_NOT_ALLOWED,
                        "People make their own tokens, with POST /api/v1/me/tokens.");
            }
            if (!holder.isActive()) {
                throw Refusal.of(Refusal.Code.CONFLICT, "It is disabled; enable it first.");
            }
            return store(tx, gate, Action.TOKEN_CREATE, principalId, name, token);
        });
    }

    /** Ends a token at once. */
    public void revoke(Caller caller, UUID id) {
        work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            Credential token = tx.lists().credential(id).orElseThrow(Refusal::notFound);
            gate.require(Action.TOKEN_REVOKE, new Resource.Credential(token.principalId()), Ref.Kind.TOKEN.of(id));
            tx.change().removeCredentials(List.of(id));
            gate.journal()
                    .allowed(
                            Action.TOKEN_REVOKE,
                            Ref.Kind.TOKEN.of(id),
                            Details.none().id("principal_id", token.principalId()));
            return true;
        });
    }

    /** The tokens of all, or of one principal. Only owners may list any but their own. */
    public Page<Credential> list(Caller caller, @Nullable UUID principalId, Page.Request page) {
        View view = work.current();
        new Gate(view, caller)
                .require(caller.principalId().equals(principalId) ? Action.READ : Action.INSTANCE_INSPECT);
        return page.of(
                view.lists().credentials(principalId, Credential.Kind.TOKEN, page.id(), page.fetch()), Credential::id);
    }

    private static NewToken store(
            DirectoryTx tx, Gate gate, Action action, UUID holderId, @Nullable String name, String token) {
        Refusal.unlessValid(Names.faults("/name", name));
        Credential credential = new Credential(tx.newId(), holderId, Credential.Kind.TOKEN, name, tx.now(), null, null);
        tx.change().add(credential, Secrets.hash(token));
        gate.journal()
                .allowed(
                        action,
                        Ref.Kind.TOKEN.of(credential.id()),
                        Details.none().id("principal_id", holderId));
        return new NewToken(credential.id(), holderId, token);
    }

    /** A new token, shown this once. */
    public record NewToken(UUID id, UUID principalId, String token) {
        @Override
        public String toString() {
            return "NewToken[" + id + "]";
        }
    }
}
