/** The rules of Beckon: pure functions on immutable values, with no I/O, clock or randomness. */
module dev.beckon.domain {
    requires static transitive org.jspecify;

    exports dev.beckon.domain.behavior;
    exports dev.beckon.domain.command;
    exports dev.beckon.domain.text;
    exports dev.beckon.domain.trigger;
}
