/** Brings events to readers, and work to agents. */
@NullMarked
package dev.beckon.app.delivery;

import org.jspecify.annotations.NullMarked;
