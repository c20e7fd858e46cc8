/** Principals, credentials, spaces, channels and grants, and their cache. */
@NullMarked
package dev.beckon.postgres.directory;

import org.jspecify.annotations.NullMarked;
