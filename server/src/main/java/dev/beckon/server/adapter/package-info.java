/** The ports that one class and one library fulfil: password hash, token signer and Markdown. */
@NullMarked
package dev.beckon.server.adapter;

import org.jspecify.annotations.NullMarked;
