/** Reads the configuration from a file, the environment and the command line. */
@NullMarked
package dev.beckon.server.config;

import org.jspecify.annotations.NullMarked;
