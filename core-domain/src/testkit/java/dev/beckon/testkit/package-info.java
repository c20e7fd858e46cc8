/** Generators, safety properties and a conformance suite, for testing your own use of the rules. */
@NullMarked
package dev.beckon.testkit;

import org.jspecify.annotations.NullMarked;
