/** How the agent of a channel behaves: the settings, their limits and what a change of them means. */
@NullMarked
package dev.beckon.domain.behavior;

import org.jspecify.annotations.NullMarked;
