/** The command that decides without a server. */
@NullMarked
package dev.beckon.server.decide;

import org.jspecify.annotations.NullMarked;
