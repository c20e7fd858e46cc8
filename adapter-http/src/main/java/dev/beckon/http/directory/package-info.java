/** Routes for spaces, channels, operators and grants. */
@NullMarked
package dev.beckon.http.directory;

import org.jspecify.annotations.NullMarked;
