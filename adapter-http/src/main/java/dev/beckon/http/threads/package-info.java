/** Routes for threads and direct messages. */
@NullMarked
package dev.beckon.http.threads;

import org.jspecify.annotations.NullMarked;
