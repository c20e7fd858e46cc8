package dev.beckon.app.model;

import dev.beckon.domain.command.Choice;
import dev.beckon.domain.command.Command;
import dev.beckon.domain.command.Option;
import java.util.UUID;

/** A stored command. A removed one stays, since runs name it. */
public record CommandEntry(Command<UUID> command, boolean removed) {
    private static final int BYTES_OF_A_PART = 128;

    /** About how many bytes a command's options take in memory. The rest of a command is small. */
    public static int sizeOfOptions(Command<?> command) {
        int bytes = 0;
        for (Option option : command.options()) {
            bytes += BYTES_OF_A_PART + option.description().length();
            for (Choice choice : option.choices()) {
                bytes += BYTES_OF_A_PART
                        + choice.name().length()
                        + choice.value().length();
            }
        }
        return bytes;
    }
}
