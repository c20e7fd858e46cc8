package dev.beckon.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.http.document.ApiDocument;
import dev.beckon.server.support.TestServer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleFilesTest {
    private static final Pattern REFERENCE =
            Pattern.compile("[\"']((?:\\.\\.?|console)/[\\w./-]+\\.(?:js|css|svg))[\"']");
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    @AutoClose
    static final TestServer server = TestServer.start();

    @Test
    void thePageNeedsNoTokenAndForbidsForeignAndInlineCode() throws Exception {
        HttpResponse<String> page = get("/");

        assertThat(page.statusCode()).isEqualTo(200);
        assertThat(page.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/html");
        assertThat(page.headers().firstValue("Correlation-Id")).isPresent();
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'", "frame-ancestors 'none'", "trusted-types 'none'")
                .doesNotContain("unsafe", "*", "http", "data:");
    }

    @Test
    void everyFileThatThePageLeadsToIsServed() throws Exception {
        Set<URI> seen = new HashSet<>();
        Queue<URI> open = new ArrayDeque<>(List.of(server.address().resolve("/")));
        for (URI next = open.poll(); next != null; next = open.poll()) {
            HttpResponse<String> file = get(next.getPath());
            assertThat(file.statusCode()).as(next.getPath()).isEqualTo(200);
            REFERENCE
                    .matcher(file.body())
                    .results()
                    .map(found -> found.group(1).replaceFirst("^console/", "/console/"))
                    .map(file.uri()::resolve)
                    .filter(seen::add)
                    .forEach(open::add);
        }

        assertThat(seen).extracting(URI::getPath).contains("/console/lib/marked.js", "/console/chat/composer.js");
    }

    @Test
    void anUnchangedFileIsNotSentAgain() throws Exception {
        String etag = get("/console/main.js").headers().firstValue("ETag").orElseThrow();

        assertThat(get("/console/main.js", "If-None-Match", etag).statusCode()).isEqualTo(304);
        assertThat(get("/console/app.js", "If-None-Match", etag).statusCode()).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "missing.js",
                "chat",
                "chat/",
                "index.html",
                "../logback.xml",
                "%2e%2e/logback.xml",
                "..%2flogback.xml"
            })
    void nothingElseOnTheClassPathIsServed(String name) throws Exception {
        HttpResponse<String> answer = get("/console/" + name);

        assertThat(answer.statusCode()).isIn(400, 404);
        assertThat(answer.headers().firstValue("Content-Type")).hasValue("application/problem+json");
    }

    @Test
    void theDocumentIsServedAsJsonToo() throws Exception {
        assertThat(get("/openapi.json").body())
                .isEqualTo(ApiDocument.INSTANCE.at("").toString());
    }

    private static HttpResponse<String> get(String path, String... headers) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(server.address() + path));
        if (headers.length > 0) {
            request.headers(headers);
        }
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
