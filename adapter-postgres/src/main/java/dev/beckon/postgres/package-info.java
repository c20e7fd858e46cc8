/** Storage on PostgreSQL. {@link dev.beckon.postgres.PostgresStore} is the way in. */
@NullMarked
package dev.beckon.postgres;

import org.jspecify.annotations.NullMarked;
