package dev.beckon.http.console;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** A text file from the class path, as it is sent. */
record Asset(String mediaType, String text, String etag) {
    private static final Map<String, String> MEDIA_TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    static Optional<Asset> load(String resource) {
        String mediaType = MEDIA_TYPES.get(resource.substring(resource.lastIndexOf('.') + 1)) + "; charset=utf-8";
        return read(resource).map(text -> new Asset(mediaType, text, '"' + sha256(text) + '"'));
    }

    /** Where a file of a WebJar is, in the version that the build chose. */
    static String inWebJar(String name, String file) {
        Properties pom = new Properties();
        try {
            pom.load(new StringReader(read("/META-INF/maven/org.webjars.npm/" + name + "/pom.properties")
                    .orElseThrow()));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return "/META-INF/resources/webjars/" + name + "/" + pom.getProperty("version") + "/" + file;
    }

    static String sha256(String text) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return Base64.getEncoder().encodeToString(hash);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static Optional<String> read(String resource) {
        try (InputStream in = Asset.class.getResourceAsStream(resource)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
