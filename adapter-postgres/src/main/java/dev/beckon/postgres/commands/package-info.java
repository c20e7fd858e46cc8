/** The register of slash commands as rows. */
@NullMarked
package dev.beckon.postgres.commands;

import org.jspecify.annotations.NullMarked;
