package dev.beckon.app.commands;

import dev.beckon.app.config.AppKeys;
import dev.beckon.app.config.Settings;
import dev.beckon.domain.command.CommandRules;
import dev.beckon.domain.command.Option;
import dev.beckon.domain.command.OptionType;
import dev.beckon.domain.command.Signature;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands that Beckon runs itself. No agent can register their names. */
enum BuiltIn implements Target {
    STOP("Stop this thread's run"),
    STATUS("Show this thread's run"),
    TITLE("Rename this thread", Option.required("title", OptionType.STRING, "The new title")),
    CLOSE("Close this thread until its next message"),
    NEW("Reserved"),
    RESUME("Reserved");

    @SuppressWarnings("ImmutableEnumChecker") // A record of immutable values.
    final Signature<Target> signature;

    BuiltIn(String description, Option... options) {
        this.signature = Signature.of(this, name().toLowerCase(Locale.ROOT), description, options);
    }

    /** The rules for definitions, with the server's names and limits. */
    static CommandRules rules(Settings settings) {
        return new CommandRules(
                Stream.of(values()).map(one -> one.signature.name()).collect(Collectors.toSet()),
                settings.get(AppKeys.DESCRIPTION_MAX_CHARS),
                settings.get(AppKeys.MAX_CHOICES));
    }

    boolean isEnabled() {
        return this != NEW && this != RESUME;
    }
}
