/** What owners can look up about the instance. */
@NullMarked
package dev.beckon.app.audit;

import org.jspecify.annotations.NullMarked;
