package dev.beckon.domain.command;

/** Where a command applies, from the widest to the narrowest. A narrower scope shadows a wider one. */
public enum ScopeKind {
    INSTANCE,
    SPACE,
    CHANNEL
}
