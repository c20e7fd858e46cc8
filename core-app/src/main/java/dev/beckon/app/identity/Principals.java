package dev.beckon.app.identity;

import dev.beckon.app.Caller;
import dev.beckon.app.Page;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.model.Credential;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Principal;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Listing, disabling and enabling principals of any kind. */
public final class Principals {
    private final UnitOfWork work;

    /** Keeps them in that store. */
    public Principals(UnitOfWork work) {
        this.work = work;
    }

    /** Those that the caller can see, by id. */
    public Page<Principal> list(Caller caller, Page.Request page) {
        View view = work.current();
        Gate gate = new Gate(view, caller);
        List<Principal> visible = new ArrayList<>();
        UUID after = page.id();
        List<Principal> part;
        do {
            part = view.lists().principals(after, page.fetch());
            visible.addAll(gate.visible(part));
            after = part.isEmpty() ? after : part.get(part.size() - 1).id();
        } while (part.size() == page.fetch() && visible.size() < page.fetch());
        return page.of(visible, Principal::id);
    }

    /** Ends all its credentials for good. Its grants stay, and count again once it is enabled. */
    public Principal disable(Caller caller, UUID id) {
        return work.writeDirectory(tx -> {
            Principal disabled = set(tx, caller, Action.PRINCIPAL_DISABLE, id, Principal.Status.DISABLED);
            tx.change()
                    .removeCredentials(tx.lists().credentials(id, null, null, Integer.MAX_VALUE).stream()
                            .map(Credential::id)
                            .toList());
            return disabled;
        });
    }

    /** Lets it sign in, or be given a token, again. */
    public Principal enable(Caller caller, UUID id) {
        return work.writeDirectory(tx -> set(tx, caller, Action.PRINCIPAL_ENABLE, id, Principal.Status.ACTIVE));
    }

    private static Principal set(DirectoryTx tx, Caller caller, Action action, UUID id, Principal.Status status) {
        Gate gate = new Gate(tx, caller);
        return Accounts.save(
                tx, gate.journal(), action, gate.principal(action, id).with(status), List.of());
    }
}
