package dev.beckon.http.console;

import dev.beckon.http.pipeline.CorrelationIds;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Serves the page at {@code /} and its files below {@code /console/}, and nothing else from the class path. They hold no
 * data, so they need no token.
 */
public final class Console {
    private static final String FOLDER = "/console/";
    private static final Pattern FILE = Pattern.compile("([a-z]+/)?[a-z-]+\\.(js|css|svg)");
    private static final Pattern IMPORT_MAP = Pattern.compile("<script type=\"importmap\">(.*)</script>");

    private final Map<String, String> libraries = Map.of(
            "lib/preact.js", Asset.inWebJar("preact", "dist/preact.module.js"),
            "lib/hooks.js", Asset.inWebJar("preact", "hooks/dist/hooks.module.js"),
            "lib/marked.js", Asset.inWebJar("marked", "lib/marked.esm.js"));
    /** Only files that exist, so strangers cannot make it grow. */
    private final Map<String, Asset> loaded = new ConcurrentHashMap<>();

    private final Asset page = Asset.load(FOLDER + "index.html").orElseThrow();
    private final String policy = policy(page);

    /** Adds its two routes. */
    public void addTo(JavalinConfig config) {
        Map<String, Handler> routes = Map.of(
                "/",
                context -> send(context, page),
                FOLDER + "<file>",
                context -> send(context, file(context.pathParam("file"))));
        routes.forEach((path, handler) -> config.routes.get(path, handler).head(path, handler));
    }

    private @Nullable Asset file(String name) {
        return FILE.matcher(name).matches()
                ? loaded.computeIfAbsent(
                        libraries.getOrDefault(name, FOLDER + name),
                        resource -> Asset.load(resource).orElse(null))
                : null;
    }

    private void send(Context context, @Nullable Asset asset) {
        if (asset == null) {
            throw new NotFoundResponse();
        }
        context.header("Content-Security-Policy", policy)
                .header(CorrelationIds.HEADER, CorrelationIds.next().toString())
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "no-referrer")
                .header("Cross-Origin-Opener-Policy", "same-origin")
                // A browser asks each time, so that it never mixes the modules of two versions.
                .header("Cache-Control", "no-cache")
                .header("ETag", asset.etag())
                .contentType(asset.mediaType());
        if (asset.etag().equals(context.header("If-None-Match"))) {
            context.status(HttpStatus.NOT_MODIFIED);
        } else {
            context.result(asset.text().getBytes(StandardCharsets.UTF_8));
        }
    }

    /** An import map can only be inline, so its hash is allowed. Without any Trusted Types, no string becomes markup. */
    private static String policy(Asset page) {
        String importMap = IMPORT_MAP
                .matcher(page.text())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        return String.join(
                "; ",
                "default-src 'none'",
                "script-src 'self' 'sha256-" + Asset.sha256(importMap) + "'",
                "style-src 'self'",
                "img-src 'self'",
                "connect-src 'self'",
                "base-uri 'none'",
                "form-action 'none'",
                "frame-ancestors 'none'",
                "require-trusted-types-for 'script'",
                "trusted-types 'none'");
    }
}
