/** Rules for the text that people type, and the faults that it can have. */
@NullMarked
package dev.beckon.domain.text;

import org.jspecify.annotations.NullMarked;
