package dev.beckon.app.commands;

import dev.beckon.domain.command.Command;
import java.util.UUID;

/** What a typed line runs. */
sealed interface Target permits BuiltIn, Target.Registered {
    /** An agent's command. */
    record Registered(Command<UUID> command) implements Target {}
}
