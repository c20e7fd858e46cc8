/** The HTTP surface: starts the web server on the routes of the feature packages. */
@NullMarked
package dev.beckon.http;

import org.jspecify.annotations.NullMarked;
