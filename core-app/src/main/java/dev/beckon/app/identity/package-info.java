/** Principals, their passwords, sessions and tokens, and the instance's signing keys. */
@NullMarked
package dev.beckon.app.identity;

import org.jspecify.annotations.NullMarked;
