/** Slash commands: what may be registered, who is offered where, and how a typed line is read. */
@NullMarked
package dev.beckon.domain.command;

import org.jspecify.annotations.NullMarked;
