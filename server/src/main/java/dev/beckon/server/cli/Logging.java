package dev.beckon.server.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import org.slf4j.LoggerFactory;

/** Sets how much is logged. The format and the libraries' levels are in {@code logback.xml}. */
public final class Logging {
    private Logging() {}

    /** Applies to Beckon's own loggers. Libraries follow only upwards, since their details include credentials. */
    public static void setLevel(org.slf4j.event.Level level) {
        Level own = Level.convertAnSLF4JLevel(level);
        logger("dev.beckon").setLevel(own);
        logger(Logger.ROOT_LOGGER_NAME).setLevel(own.isGreaterOrEqual(Level.WARN) ? own : Level.WARN);
    }

    private static Logger logger(String name) {
        return (Logger) LoggerFactory.getLogger(name);
    }
}
