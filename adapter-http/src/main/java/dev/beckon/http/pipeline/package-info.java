/** The one path of every request, from its credential to its answer. */
@NullMarked
package dev.beckon.http.pipeline;

import org.jspecify.annotations.NullMarked;
