package dev.beckon.domain.command;

import static dev.beckon.domain.command.OptionType.BOOLEAN;
import static dev.beckon.domain.command.OptionType.CHOICE;
import static dev.beckon.domain.command.OptionType.INTEGER;
import static dev.beckon.domain.command.OptionType.STRING;
import static dev.beckon.domain.command.OptionType.TEXT;
import static dev.beckon.domain.command.OptionType.USER;
import static java.util.stream.Collectors.joining;

import dev.beckon.domain.text.FieldError;
import java.util.List;

/** The commands of a channel that lotse operates, with texter and runner as guests. */
final class Examples {
    static final Option TICKET = Option.required("ticket", STRING, "The ticket");
    static final Option PRIORITY = Option.optional("priority", CHOICE, "How urgent")
            .withChoices(new Choice("High", "p1"), new Choice("Low", "p3"));

    static final CommandLines<String> LINES = CommandLines.of(
            List.of(
                    Signature.of("stop", "stop", "Stop the run"),
                    Signature.of("new", "new", "Start anew"),
                    command("lotse", "escalate", TICKET, PRIORITY),
                    command(
                            "lotse",
                            "retry",
                            Option.required("times", INTEGER, "How often"),
                            Option.optional("force", BOOLEAN, "Even so")),
                    command("lotse", "summarize", Option.required("body", TEXT, "The text")),
                    command(
                            "lotse",
                            "assign",
                            Option.required("to", USER, "Who"),
                            Option.optional("note", STRING, "Why").withAutocomplete()),
                    command("texter", "escalate", TICKET, PRIORITY),
                    command("texter", "draft"),
                    command("texter", "usage"),
                    command("runner", "usage")),
            "lotse");

    private Examples() {}

    static String describe(List<FieldError> faults) {
        return faults.stream().map(f -> f.pointer() + " " + f.code()).collect(joining(", "));
    }

    static String show(List<OptionValue> values) {
        return values.stream().map(v -> " " + v.name() + "=<" + v.value() + ">").collect(joining());
    }

    private static Signature<String> command(String owner, String name, Option... options) {
        return Signature.of(owner + "." + name, name, "Does " + name, options).ownedBy(owner);
    }
}
