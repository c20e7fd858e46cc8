/** What all commands share: help, and failures that fit on one line. */
@NullMarked
package dev.beckon.server.cli;

import org.jspecify.annotations.NullMarked;
