/** The head row, which orders all writes, and how a node keeps up with it. */
@NullMarked
package dev.beckon.postgres.head;

import org.jspecify.annotations.NullMarked;
