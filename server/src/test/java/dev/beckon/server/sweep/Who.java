package dev.beckon.server.sweep;

import java.util.EnumSet;

/** Every kind of caller, in the order of the matrix's columns. Grants are on the space Support. */
enum Who {
    /** An owner with a fresh step-up. */
    OWNER("owner"),
    /** Another owner, whose step-up has lapsed. */
    STALE("stale"),
    /** The personal token of the owner, who has no grant. */
    O_TOKEN("owner"),
    /** A person with read and manage. */
    MANAGER("manager"),
    /** That person's personal token. */
    M_TOKEN("manager"),
    TRIGGER("alex"),
    WRITE("writer"),
    READ("reader"),
    /** A person with a grant on another space alone. */
    STRANGER("sam"),
    OPERATOR("lotse"),
    /** An agent that operates another space, and has write here. */
    AGENT("texter"),
    /** An app with write. */
    APP("app"),
    /** The last session of a disabled owner. */
    DISABLED("disabled"),
    /** No token. */
    NOBODY("nobody");

    final String handle;

    Who(String handle) {
        this.handle = handle;
    }

    boolean isProgram() {
        return this == OPERATOR || this == AGENT || this == APP;
    }

    boolean readsSupport() {
        return !EnumSet.of(O_TOKEN, STRANGER, DISABLED, NOBODY).contains(this);
    }

    boolean managesSupport() {
        return EnumSet.of(OWNER, STALE, MANAGER, M_TOKEN).contains(this);
    }
}
