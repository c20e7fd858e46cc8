/** The PostgreSQL that Beckon runs itself when it is given none. */
@NullMarked
package dev.beckon.server.postgres;

import org.jspecify.annotations.NullMarked;
