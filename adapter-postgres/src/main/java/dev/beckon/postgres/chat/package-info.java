/** Threads, messages and runs. */
@NullMarked
package dev.beckon.postgres.chat;

import org.jspecify.annotations.NullMarked;
