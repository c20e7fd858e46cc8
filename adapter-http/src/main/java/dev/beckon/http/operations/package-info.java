/** Health, readiness, metrics and the API's document. */
@NullMarked
package dev.beckon.http.operations;

import org.jspecify.annotations.NullMarked;
