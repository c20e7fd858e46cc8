/** The use cases of Beckon: they gather facts, call the rules and record the result. */
module dev.beckon.app {
    requires transitive dev.beckon.domain;
    requires static transitive org.jspecify;

    exports dev.beckon.app;
    exports dev.beckon.app.audit;
    exports dev.beckon.app.behavior;
    exports dev.beckon.app.commands;
    exports dev.beckon.app.config;
    exports dev.beckon.app.delivery;
    exports dev.beckon.app.directory;
    exports dev.beckon.app.gate;
    exports dev.beckon.app.identity;
    exports dev.beckon.app.journal;
    exports dev.beckon.app.messages;
    exports dev.beckon.app.model;
    exports dev.beckon.app.port;
    exports dev.beckon.app.runs;
    exports dev.beckon.app.threads;
}
