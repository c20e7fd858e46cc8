/** The routes of slash commands. */
@NullMarked
package dev.beckon.http.commands;

import org.jspecify.annotations.NullMarked;
