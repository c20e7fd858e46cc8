/** Making, reading and changing threads. */
@NullMarked
package dev.beckon.app.threads;

import org.jspecify.annotations.NullMarked;
