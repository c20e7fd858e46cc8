/** The one ordered writer of a node, which commits units of work in batches. */
@NullMarked
package dev.beckon.postgres.writer;

import org.jspecify.annotations.NullMarked;
