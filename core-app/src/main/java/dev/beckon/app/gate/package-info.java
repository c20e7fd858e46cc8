/** Gathers the facts for the one rights function, and turns its denials into refusals. */
@NullMarked
package dev.beckon.app.gate;

import org.jspecify.annotations.NullMarked;
