/** The life of a run, as a state machine on immutable values. */
@NullMarked
package dev.beckon.domain.run;

import org.jspecify.annotations.NullMarked;
