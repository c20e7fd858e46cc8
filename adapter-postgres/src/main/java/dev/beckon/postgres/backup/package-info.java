/** One consistent copy of a database as a file, and the way back. */
@NullMarked
package dev.beckon.postgres.backup;

import org.jspecify.annotations.NullMarked;
