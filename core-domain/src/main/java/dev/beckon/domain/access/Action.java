package dev.beckon.domain.access;

/** Everything that a principal can ask for, with what it needs. */
public enum Action {
    /** See any resource. Being visible is all that it needs. */
    READ("resource.read", Need.NOTHING, Care.NONE),
    SESSION_END("session.end", Need.NOTHING, Care.AUDIT),
    SESSION_STEP_UP("session.step_up", Need.SESSION, Care.AUDIT),
    PASSWORD_CHANGE("password.change", Need.PERSON, Care.STEP_UP),
    OWN_TOKEN_CREATE("token.create_own", Need.PERSON, Care.STEP_UP),
    TOKEN_CREATE("token.create", Need.OWNER, Care.STEP_UP),
    TOKEN_REVOKE("token.revoke", Need.NOTHING, Care.STEP_UP),
    PRINCIPAL_CREATE("principal.create", Need.OWNER, Care.STEP_UP),
    PRINCIPAL_UPDATE("principal.update", Need.OWNER, Care.STEP_UP),
    PRINCIPAL_DISABLE("principal.disable", Need.OWNER, Care.STEP_UP),
    PRINCIPAL_ENABLE("principal.enable", Need.OWNER, Care.STEP_UP),
    GRANT_CREATE("grant.create", Need.OWNER, Care.STEP_UP),
    GRANT_REVOKE("grant.revoke", Need.OWNER, Care.STEP_UP),
    KEY_ROTATE("key.rotate", Need.OWNER, Care.STEP_UP),
    INSTANCE_INSPECT("instance.inspect", Need.OWNER, Care.NONE),
    SPACE_CREATE("space.create", Need.OWNER, Care.STEP_UP),
    SPACE_SET_OPERATOR("space.operator.set", Need.OWNER, Care.STEP_UP),
    SPACE_UPDATE("space.update", Need.MANAGE, Care.STEP_UP),
    SPACE_ARCHIVE("space.archive", Need.MANAGE, Care.STEP_UP),
    CHANNEL_CREATE("channel.create", Need.OWNER, Care.STEP_UP),
    CHANNEL_SET_OPERATOR("channel.operator.set", Need.OWNER, Care.STEP_UP),
    CHANNEL_UPDATE("channel.update", Need.MANAGE, Care.STEP_UP),
    CHANNEL_SET_READ_ONLY("channel.read_only.set", Need.MANAGE, Care.STEP_UP),
    CHANNEL_ARCHIVE("channel.archive", Need.MANAGE, Care.STEP_UP),
    BEHAVIOR_READ("channel.behavior.read", Need.MANAGE, Care.NONE),
    BEHAVIOR_UPDATE("channel.behavior.update", Need.MANAGE, Care.STEP_UP),
    AGENT_CONFIG_READ("agent.config.read", Need.OPERATOR, Care.NONE),
    DM_CREATE("dm.create", Need.PERSON, Care.AUDIT),
    THREAD_CREATE("thread.create", Need.WRITE, Care.AUDIT),
    THREAD_UPDATE("thread.update", Need.WRITE, Care.AUDIT),
    THREAD_RELEASE("thread.operator.release", Need.MANAGE, Care.STEP_UP),
    MESSAGE_CREATE("message.create", Need.WRITE, Care.AUDIT),
    MESSAGE_REDACT("message.redact", Need.AUTHOR_OR_MANAGE, Care.AUDIT),
    EVENTS_CONSUME("agent.events.consume", Need.AGENT, Care.NONE),
    COMMAND_LIST_OWN("command.list_own", Need.AGENT, Care.NONE),
    COMMAND_RECONCILE("command.reconcile", Need.AGENT, Care.AUDIT),
    COMMAND_REGISTER("command.register", Need.COMMAND_SCOPE, Care.AUDIT),
    COMMAND_REMOVE("command.remove", Need.COMMAND_OWNER, Care.AUDIT),
    /** Running an agent's command needs {@link #AGENT_INVOKE} as well, and so does asking it for values. */
    COMMAND_INVOKE("command.invoke", Need.COMMAND_LEVEL, Care.AUDIT),
    COMMAND_AUTOCOMPLETE("command.autocomplete", Need.COMMAND_LEVEL, Care.AUDIT),
    AGENT_INVOKE("agent.invoke", Need.INVOKE, Care.AUDIT),
    /** Whether started work may go on: {@link #AGENT_INVOKE}, less the question of whom a message reaches. */
    RUN_CONTINUE("run.continue", Need.CONTINUE, Care.AUDIT),
    RUN_OPERATE("run.operate", Need.AGENT_OF_RUN, Care.AUDIT),
    RUN_CONTEXT_READ("run.context.read", Need.AGENT_OF_RUN, Care.NONE),
    RUN_CANCEL("run.cancel", Need.STARTER_OR_MANAGE, Care.AUDIT);

    private final String code;
    final Need need;
    final Care care;

    Action(String code, Need need, Care care) {
        this.code = code;
        this.need = need;
        this.care = care;
    }

    /** The name in the audit log. */
    public String code() {
        return code;
    }

    /** Whether each refusal is written to the audit log. */
    public boolean isAudited() {
        return care != Care.NONE;
    }

    /** The level, capability or ownership that an action needs. */
    enum Need {
        NOTHING,
        PERSON,
        SESSION,
        AGENT,
        OWNER,
        WRITE,
        MANAGE,
        OPERATOR,
        AUTHOR_OR_MANAGE,
        AGENT_OF_RUN,
        STARTER_OR_MANAGE,
        COMMAND_OWNER,
        COMMAND_SCOPE,
        COMMAND_LEVEL,
        INVOKE,
        CONTINUE
    }

    /** What needs a step-up is audited too. */
    enum Care {
        NONE,
        AUDIT,
        STEP_UP
    }
}
