/** A Slack bot on Bolt for Java that lets Beckon decide when it answers. */
@NullMarked
package dev.beckon.examples.slack;

import org.jspecify.annotations.NullMarked;
