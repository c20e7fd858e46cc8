/** The rules of Beckon: pure functions on immutable values, with no I/O, clock or randomness. */
@SuppressWarnings("module") // The module that gets the server's own rules is built after this one.
module dev.beckon.domain {
    // Not transitive: a module that requires this one would then need JSpecify to compile.
    requires static org.jspecify;

    exports dev.beckon.domain.behavior;
    exports dev.beckon.domain.command;
    exports dev.beckon.domain.text;
    exports dev.beckon.domain.trigger;
    exports dev.beckon.domain.access to
            dev.beckon.app;
    exports dev.beckon.domain.run to
            dev.beckon.app;
}
