/** Routes for what owners can look up. */
@NullMarked
package dev.beckon.http.audit;

import org.jspecify.annotations.NullMarked;
