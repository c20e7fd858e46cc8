/** Routes for credentials, principals and signing keys. */
@NullMarked
package dev.beckon.http.identity;

import org.jspecify.annotations.NullMarked;
