/** Runs one node, on its own PostgreSQL or a given one, until it is told to stop. */
@NullMarked
package dev.beckon.server.serve;

import org.jspecify.annotations.NullMarked;
