/** The OpenAPI document, its JSON conventions, and what the generated routes need of a server. */
@NullMarked
package dev.beckon.api;

import org.jspecify.annotations.NullMarked;
