package dev.beckon.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;

/** The signals that Java cannot send by itself. */
final class Signals {
    private Signals() {}

    static void send(String signal, long pid) throws IOException {
        Process kill = new ProcessBuilder("sh", "-c", "kill -" + signal + " " + pid).start();
        assertThat(kill.onExit().join().exitValue()).as("kill -%s", signal).isZero();
    }
}
