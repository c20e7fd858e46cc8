/** A Discord bot on JDA that lets Beckon decide when it answers. */
@NullMarked
package dev.beckon.examples.discord;

import org.jspecify.annotations.NullMarked;
