/** The demo: the example world, an example agent and a scene, all over HTTP. */
@NullMarked
package dev.beckon.server.demo;

import org.jspecify.annotations.NullMarked;
