/** When a channel's agent answers, and with which prompt and skills. */
@NullMarked
package dev.beckon.app.behavior;

import org.jspecify.annotations.NullMarked;
