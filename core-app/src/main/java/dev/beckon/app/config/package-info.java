/** Named configuration keys and their values. */
@NullMarked
package dev.beckon.app.config;

import org.jspecify.annotations.NullMarked;
