package dev.beckon.api;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** The document that this module was generated from. */
public final class OpenApi {
    private OpenApi() {}

    /** The bytes of {@code openapi.yaml}, in UTF-8. */
    public static byte[] yaml() throws IOException {
        try (InputStream in = Objects.requireNonNull(OpenApi.class.getResourceAsStream("openapi.yaml"))) {
            return in.readAllBytes();
        }
    }
}
