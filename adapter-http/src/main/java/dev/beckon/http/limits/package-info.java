/** Rate limits, and the address that a request counts against. */
@NullMarked
package dev.beckon.http.limits;

import org.jspecify.annotations.NullMarked;
