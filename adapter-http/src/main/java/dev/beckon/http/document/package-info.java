/** What openapi.yaml says about each operation, and the checks that follow from it. */
@NullMarked
package dev.beckon.http.document;

import org.jspecify.annotations.NullMarked;
