/** Events for readers: long polls, consumers and the WebSocket gateway. */
@NullMarked
package dev.beckon.http.delivery;

import org.jspecify.annotations.NullMarked;
