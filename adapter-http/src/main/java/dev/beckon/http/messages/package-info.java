/** Routes for messages. */
@NullMarked
package dev.beckon.http.messages;

import org.jspecify.annotations.NullMarked;
