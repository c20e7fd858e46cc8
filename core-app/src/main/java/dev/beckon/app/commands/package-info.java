/** Slash commands: the register, invocation by id or by a typed line, and autocomplete. */
@NullMarked
package dev.beckon.app.commands;

import org.jspecify.annotations.NullMarked;
