/** Routes for a channel's behaviour. */
@NullMarked
package dev.beckon.http.behavior;

import org.jspecify.annotations.NullMarked;
