/** What the use cases need from the outside: storage, signing, hashing and Markdown. */
@NullMarked
package dev.beckon.app.port;

import org.jspecify.annotations.NullMarked;
