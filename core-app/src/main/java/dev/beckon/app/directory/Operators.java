package dev.beckon.app.directory;

import dev.beckon.app.Caller;
import dev.beckon.app.Refusal;
import dev.beckon.app.gate.Gate;
import dev.beckon.app.gate.Site;
import dev.beckon.app.journal.Details;
import dev.beckon.app.model.ChatThread;
import dev.beckon.app.model.Ref;
import dev.beckon.app.port.DirectoryTx;
import dev.beckon.app.port.Needs;
import dev.beckon.app.port.UnitOfWork;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Action;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Principal;
import dev.beckon.domain.access.Space;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.trigger.ThreadKind;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Which agent operates a space, a channel or a thread. */
public final class Operators {
    private final UnitOfWork work;

    /** Keeps operators in that store. */
    public Operators(UnitOfWork work) {
        this.work = work;
    }

    /** Sets the operator that the space's channels inherit, or with null takes it away. */
    public Space setForSpace(Caller caller, UUID id, @Nullable UUID agentId, ExistingThreads existing) {
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            Space before = Archived.refuse(gate.space(Action.SPACE_SET_OPERATOR, id));
            requireAgent(tx, agentId);
            if (Objects.equals(agentId, before.operatorAgentId())) {
                return before;
            }
            Space after = new Space(id, before.name(), agentId, false, before.version() + 1);
            tx.change().put(after);
            // Archived channels follow too, or the former operator would read them and their prompts for good.
            for (Channel channel : tx.lists().channels(id)) {
                Channel next = channel.operatedBy(channel.operatorMode(), channel.operatorAgentId(), agentId);
                change(tx, gate, channel, next, existing);
            }
            gate.journal()
                    .allowed(
                            Action.SPACE_SET_OPERATOR,
                            Ref.Kind.SPACE.of(id),
                            details(before.operatorAgentId(), agentId, existing));
            return after;
        });
    }

    /** Sets where a channel's operator comes from. The agent is given exactly with mode {@code agent}. */
    public Channel setForChannel(
            Caller caller, UUID id, Channel.OperatorMode mode, @Nullable UUID agentId, ExistingThreads existing) {
        return work.writeDirectory(tx -> {
            Gate gate = new Gate(tx, caller);
            Channel before = Archived.refuse(
                    gate.channel(Action.CHANNEL_SET_OPERATOR, id).channel());
            UUID spaceId = before.spaceId();
            if (spaceId == null) {
                throw Refusal.of(Refusal.Code.CONFLICT, "A dm is between people, and has no operator.");
            }
            if ((mode == Channel.OperatorMode.AGENT) != (agentId != null)) {
                throw Refusal.invalid(
                        "/agent_id",
                        agentId == null ? FieldError.Code.REQUIRED : FieldError.Code.INVALID,
                        "It is given exactly when mode is agent.");
            }
            requireAgent(tx, agentId);
            UUID ofSpace = tx.directory().space(spaceId).orElseThrow().operatorAgentId();
            Channel after = before.operatedBy(mode, agentId, ofSpace);
            if (!change(tx, gate, before, after, existing)) {
                return before;
            }
            gate.journal()
                    .allowed(
                            Action.CHANNEL_SET_OPERATOR,
                            Ref.Kind.CHANNEL.of(id),
                            details(before.operatorAgentId(), after.operatorAgentId(), existing)
                                    .code("mode", mode));
            return after;
        });
    }

    /** Takes a thread away from the agent that it is fixed to. */
    public void releaseThread(Caller caller, UUID threadId) {
        work.write(Needs.thread(caller, threadId, null), tx -> {
            Gate gate = new Gate(tx, caller);
            Site site = gate.thread(Action.THREAD_RELEASE, threadId);
            Archived.refuse(site.channel());
            if (site.thread().kind() == ThreadKind.MAIN) {
                throw Refusal.of(
                        Refusal.Code.CONFLICT,
                        "A main thread follows its channel; set the channel's operator instead.");
            }
            UUID former = site.thread().operatorAgentId();
            if (former != null) {
                gate.journal().save(site.thread().fixedTo(null));
                gate.journal()
                        .allowed(
                                Action.THREAD_RELEASE,
                                Ref.Kind.THREAD.of(threadId),
                                Details.none().id("previous_agent_id", former));
            }
            return true;
        });
    }

    private static boolean change(DirectoryTx tx, Gate gate, Channel before, Channel after, ExistingThreads existing) {
        UUID former = before.operatorAgentId();
        boolean sameAgent = Objects.equals(former, after.operatorAgentId());
        if (sameAgent && before.operatorMode() == after.operatorMode()) {
            return false;
        }
        tx.change().put(gate.journal().announce(after));
        if (former == null || sameAgent) {
            return true;
        }
        if (existing == ExistingThreads.KEEP) {
            tx.change().addFormerOperator(after.id(), former);
        } else {
            for (ChatThread thread : tx.rows().threadsFixedTo(former, after.id())) {
                gate.journal().save(thread.fixedTo(existing == ExistingThreads.MOVE ? after.operatorAgentId() : null));
            }
        }
        return true;
    }

    private static void requireAgent(View view, @Nullable UUID id) {
        if (id != null
                && view.directory()
                        .principal(id)
                        .filter(found -> found.kind() == Principal.Kind.AGENT)
                        .isEmpty()) {
            throw Refusal.invalid("/agent_id", FieldError.Code.INVALID, "It must be the id of an agent.");
        }
    }

    private static Details details(@Nullable UUID before, @Nullable UUID after, ExistingThreads existing) {
        return Details.none()
                .id("previous_agent_id", before)
                .id("agent_id", after)
                .code("existing_threads", existing);
    }

    /** What becomes of the threads that are fixed to the former operator. */
    public enum ExistingThreads {
        KEEP,
        MOVE,
        RELEASE
    }
}
