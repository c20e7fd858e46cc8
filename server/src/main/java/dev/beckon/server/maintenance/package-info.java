/** The commands for whoever holds the database: backup, restore and reset-password. */
@NullMarked
package dev.beckon.server.maintenance;

import org.jspecify.annotations.NullMarked;
