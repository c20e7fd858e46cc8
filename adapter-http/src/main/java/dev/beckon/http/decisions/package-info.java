/** Decisions without a database: one JSON format, for the route and for the command line. */
@NullMarked
package dev.beckon.http.decisions;

import org.jspecify.annotations.NullMarked;
