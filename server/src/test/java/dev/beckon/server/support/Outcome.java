package dev.beckon.server.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.server.Main;
import java.io.PrintWriter;
import java.io.StringWriter;

/** How a command of the program ended, and what it printed. */
public record Outcome(int status, String out, String err) {
    /** Runs the command in this JVM. */
    public static Outcome of(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
        return new Outcome(status, out.toString(), err.toString());
    }

    /** Asserts a failure that printed exactly one line of error, and gives that line. */
    public String onlyErrorLine() {
        assertThat(status).isNotZero();
        assertThat(err.lines()).singleElement().asString().startsWith("beckon: ");
        return err.strip();
    }
}
