package dev.beckon.app.commands;

import dev.beckon.app.port.Directory;
import dev.beckon.domain.command.Command;
import dev.beckon.domain.command.CommandLines;
import dev.beckon.domain.command.Parsed;
import dev.beckon.domain.command.Signature;
import dev.beckon.domain.command.Suggestions;
import dev.beckon.domain.text.MentionSyntax;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads typed text by the built-ins and the commands that one place offers. */
final class Grammar {
    private Grammar() {}

    /** It runs on the writer, so it weighs only the commands of that name, and failing those the ones near it. */
    static Parsed<Target> parse(Spot spot, String text) {
        String name = CommandLines.nameIn(text, MentionSyntax.HANDLE);
        if (name == null) {
            return new Parsed.Message<>();
        }
        Parsed<Target> parsed = lines(spot, name::equals, one -> true).parse(text);
        // What a built-in takes for its owner may be another command's name.
        boolean found = parsed instanceof Parsed.Invocation<Target> call
                && (call.owner() == null || call.command() instanceof Target.Registered);
        return found
                ? parsed
                : lines(spot, CommandLines.namesNear(text, MentionSyntax.HANDLE), one -> true)
                        .parse(text);
    }

    static Suggestions<Target> suggest(Spot spot, String text, int cursor) {
        return lines(spot, any -> true, BuiltIn::isEnabled).suggest(text, cursor);
    }

    private static CommandLines<Target> lines(Spot spot, Predicate<String> names, Predicate<BuiltIn> builtIns) {
        Directory directory = spot.gate().view().directory();
        List<Signature<Target>> all = new ArrayList<>();
        Stream.of(BuiltIn.values()).filter(builtIns).forEach(one -> all.add(one.signature));
        for (Command<UUID> command : spot.offered(names)) {
            String owner = directory.knownPrincipal(command.ownerPrincipalId()).handle();
            all.add(new Signature<>(
                    new Target.Registered(command), command.name(), command.description(), command.options(), owner));
        }
        UUID operatorId = spot.place().operatorId();
        return CommandLines.of(
                        all,
                        operatorId == null
                                ? null
                                : directory.knownPrincipal(operatorId).handle())
                .withUsers(spot.users());
    }
}
