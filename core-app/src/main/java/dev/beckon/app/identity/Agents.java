package dev.beckon.app.identity;

import dev.beckon.app.Caller;
import dev.beckon.app.Created;
import dev.beckon.app.Refusal;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.journal.Idempotency;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.trigger.BillingMode;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Making and changing agents and apps. */
public final class Agents {
    private final UnitOfWork work;

    /** Keeps them in that store. */
    public Agents(UnitOfWork work) {
        this.work = work;
    }

    /** A new agent. What is not given is {@code organization}, {@code chat} and no voice input. */
    public Created<Principal> create(Caller caller, Fields given) {
        return add(
                caller,
                id -> new Principal(
                        id,
                        Principal.Kind.AGENT,
                        "",
                        "",
                        Principal.Status.ACTIVE,
                        false,
                        BillingMode.ORGANIZATION,
                        null,
                        Principal.ToolClass.CHAT,
                        false),
                given);
    }

    /** A new app, which reads and posts but is never invoked. */
    public Created<Principal> createApp(Caller caller, String handle, String displayName) {
        return add(
                caller,
                id -> new Principal(
                        id, Principal.Kind.APP, "", "", Principal.Status.ACTIVE, false, null, null, null, null),
                new Fields(handle, displayName, null, null, null, null));
    }

    /** Changes what is given. */
    public Principal update(Caller caller, UUID id, Fields given) {
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            Principal before = gate.principal(Action.PRINCIPAL_UPDATE, id);
            if (before.kind() != Principal.Kind.AGENT) {
                throw Refusal.notFound();
            }
            return save(tx, gate, Action.PRINCIPAL_UPDATE, given.over(before));
        });
    }

    private Created<Principal> add(Caller caller, Function<UUID, Principal> defaults, Fields given) {
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            gate.require(Action.PRINCIPAL_CREATE);
            return Idempotency.once(
                    tx,
                    caller,
                    Principal.class,
                    () -> save(tx, gate, Action.PRINCIPAL_CREATE, given.over(defaults.apply(tx.newId()))));
        });
    }

    private static Principal save(DirectoryTx tx, Gate gate, Action action, Principal agent) {
        return Accounts.save(tx, gate.journal(), action, agent, holderFaults(tx, agent));
    }

    private static List<FieldError> holderFaults(View view, Principal agent) {
        UUID holder = agent.credentialHolderId();
        if (agent.billingMode() != BillingMode.PERSONAL) {
            return holder == null
                    ? List.of()
                    : holderFault(FieldError.Code.INVALID, "Only an agent with billing_mode personal has a holder.");
        }
        if (holder == null) {
            return holderFault(FieldError.Code.REQUIRED, "An agent with billing_mode personal needs its holder.");
        }
        return view.directory().principal(holder).filter(Principal::isPerson).isPresent()
                ? List.of()
                : holderFault(FieldError.Code.INVALID, "It must be the id of a person.");
    }

    private static List<FieldError> holderFault(FieldError.Code code, String detail) {
        return List.of(FieldError.of("/credential_holder_id", code, detail));
    }

    /** The fields of an agent; null leaves one as it is. */
    public record Fields(
            @Nullable String handle,
            @Nullable String displayName,
            @Nullable BillingMode billingMode,
            @Nullable UUID credentialHolderId,
            Principal.@Nullable ToolClass toolClass,
            @Nullable Boolean voiceInput) {

        Principal over(Principal it) {
            UUID keptHolder = billingMode == BillingMode.ORGANIZATION ? null : it.credentialHolderId();
            return new Principal(
                    it.id(),
                    it.kind(),
                    handle == null ? it.handle() : Accounts.canonical(handle),
                    displayName == null ? it.displayName() : displayName,
                    it.status(),
                    false,
                    billingMode == null ? it.billingMode() : billingMode,
                    credentialHolderId == null ? keptHolder : credentialHolderId,
                    toolClass == null ? it.toolClass() : toolClass,
                    voiceInput == null ? it.voiceInput() : voiceInput);
        }
    }
}
