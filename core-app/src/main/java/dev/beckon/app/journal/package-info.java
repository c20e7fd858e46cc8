/** What a unit of work leaves behind beside its rows: events, audit entries and stored answers. */
@NullMarked
package dev.beckon.app.journal;

import org.jspecify.annotations.NullMarked;
