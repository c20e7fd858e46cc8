/** A run from queued to its end, with the check again on the way. */
@NullMarked
package dev.beckon.app.runs;

import org.jspecify.annotations.NullMarked;
