/** The records that Beckon stores. Those that the API shows have exactly its members. */
@NullMarked
package dev.beckon.app.model;

import org.jspecify.annotations.NullMarked;
