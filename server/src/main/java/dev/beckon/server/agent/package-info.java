/** The agent runner, which makes any program an agent. */
@NullMarked
package dev.beckon.server.agent;

import org.jspecify.annotations.NullMarked;
