/** Connections, statements and rows, with nothing of Beckon's own in them. */
@NullMarked
package dev.beckon.postgres.sql;

import org.jspecify.annotations.NullMarked;
