/** Serves the console's static files. */
@NullMarked
package dev.beckon.http.console;

import org.jspecify.annotations.NullMarked;
