package dev.beckon.server.faults;

import java.io.IOException;
import static org.assertj.core.api.Assertions.assertThat;

/** The signals that Java cannot send by itself. */
final class Signals {
    private Signals() {}

    static void send(String signal, long pid) throws IOException {
        Process kill = new ProcessBuilder("sh", "-c", "kill -" + signal + " " + pid).start();
        assertThat(kill.onExit().join().exitValue()).as("kill -%s", signal).isZero();
    }
}
