/** What every use case takes and gives: the caller, an answer or a refusal. */
@NullMarked
package dev.beckon.app;

import org.jspecify.annotations.NullMarked;
