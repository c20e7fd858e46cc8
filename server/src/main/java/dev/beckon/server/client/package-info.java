/** Beckon's API from an agent's side, on the generated records. The runner and the demo share it. */
@NullMarked
package dev.beckon.server.client;

import org.jspecify.annotations.NullMarked;
