/** Audit entries and stored answers. */
@NullMarked
package dev.beckon.postgres.journal;

import org.jspecify.annotations.NullMarked;
