/** The event log with its tail in memory, signals, and consumers. */
@NullMarked
package dev.beckon.postgres.delivery;

import org.jspecify.annotations.NullMarked;
