/** Posting, explaining, reading and redacting messages. */
@NullMarked
package dev.beckon.app.messages;

import org.jspecify.annotations.NullMarked;
