/** Whether an agent answers a message or a command, and why. Start at {@link dev.beckon.domain.trigger.Triggers}. */
@NullMarked
package dev.beckon.domain.trigger;

import org.jspecify.annotations.NullMarked;
