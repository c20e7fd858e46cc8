/** The program: its entry point, and the wiring of one node. */
@NullMarked
package dev.beckon.server;

import org.jspecify.annotations.NullMarked;
