/** Who may do what. Every question goes through {@link dev.beckon.domain.access.Access#check}. */
@NullMarked
package dev.beckon.domain.access;

import org.jspecify.annotations.NullMarked;
