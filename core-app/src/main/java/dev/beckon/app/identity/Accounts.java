package dev.beckon.app.identity;

import dev.beckon.app.Caller;
import dev.beckon.app.Names;
import dev.beckon.app.Refusal;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Details;
import dev.beckon.app.journal.Journal;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.Handles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;

/** What people, agents and apps have in common when they are made or changed. */
final class Accounts {
    private Accounts() {}

    /** A handle as it is stored. People type it in any letter case, and a phone adds a space. */
    static String canonical(String handle) {
        return handle.strip().toLowerCase(Locale.ROOT);
    }

    /** Stores a principal whose fields are valid and whose handle is free, and audits it. */
    static Principal save(
            DirectoryTx tx, Journal journal, Action action, Principal principal, List<FieldError> otherFaults) {
        List<FieldError> faults = new ArrayList<>(Names.faults("/display_name", principal.displayName()));
        if (!Handles.isValid(principal.handle())) {
            faults.add(
                    0,
                    FieldError.of(
                            "/handle",
                            FieldError.Code.PATTERN_MISMATCH,
                            "A handle is 1 to " + Handles.MAX_LENGTH
                                    + " of a-z 0-9 . _ - and starts and ends with a letter or digit."));
        }
        faults.addAll(otherFaults);
        Refusal.unlessValid(faults);
        if (tx.directory().principals(List.of(principal.handle())).stream()
                .anyMatch(other -> !other.id().equals(principal.id()))) {
            throw Refusal.of(Refusal.Code.CONFLICT, "This handle is taken.");
        }
        if (principal.isPerson() && !principal.isActiveOwner() && isLastOwner(tx, principal.id())) {
            throw Refusal.of(
                    Refusal.Code.LAST_OWNER,
                    "The last active owner cannot be disabled or demoted; make another owner first.");
        }
        tx.change().put(principal);
        journal.allowed(
                action,
                Ref.Kind.PRINCIPAL.of(principal.id()),
                Details.none()
                        .code("kind", principal.kind())
                        .flag("owner", principal.owner())
                        .code("billing_mode", principal.billingMode())
                        .id("credential_holder_id", principal.credentialHolderId())
                        .code("tool_class", principal.toolClass()));
        return principal;
    }

    /** Asks for the right in a unit of its own, so that only those who have it can make the server hash. */
    static void requireBeforeHashing(UnitOfWork work, Caller caller, java.util.function.Consumer<Gate> check) {
        work.write(Needs.NONE, tx -> {
            check.accept(new Gate(tx, caller));
            return true;
        });
    }

    private static boolean isLastOwner(View view, UUID id) {
        return view.lists().owners().stream()
                .filter(Principal::isActiveOwner)
                .map(Principal::id)
                .toList()
                .equals(List.of(id));
    }
}
