/** Spaces, channels, their operators, and grants. */
@NullMarked
package dev.beckon.app.directory;

import org.jspecify.annotations.NullMarked;
