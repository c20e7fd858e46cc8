/** The use cases of Beckon: they gather facts, call the rules and record the result. */
module dev.beckon.app {
    requires transitive dev.beckon.domain;
    requires static transitive org.jspecify;

    exports dev.beckon.app;
    exports dev.beckon.app.config;
    exports dev.beckon.app.port;
}
