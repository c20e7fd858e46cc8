package dev.beckon.app.model;

import dev.beckon.domain.command.Command;
import java.util.UUID;

/** A stored command. A removed one stays, since runs name it. */
public record CommandEntry(Command<UUID> command, boolean removed) {}
