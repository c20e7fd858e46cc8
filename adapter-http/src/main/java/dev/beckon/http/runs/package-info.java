/** Routes for runs. */
@NullMarked
package dev.beckon.http.runs;

import org.jspecify.annotations.NullMarked;
