/** Deletes what has outlived its retention. */
@NullMarked
package dev.beckon.postgres.retention;

import org.jspecify.annotations.NullMarked;
