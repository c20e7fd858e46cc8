package dev.beckon.server.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;

/**
 * An input built to hurt. The tests check its answer, and the benchmark how long that takes.
 *
 * @param send sends it and asserts the documented answer
 */
public record BadInput(String kind, Runnable send) {
    private static final int MEGABYTE = 1 << 20;
    private static final int LARGEST_MESSAGE = 65_000;
    private static final List<String> SLOW_MARKDOWN = List.of(
            "[",
            "![",
            "[a](",
            "[a](<b",
            "[]( ",
            "[[a]]",
            "[a]: b\n",
            "*",
            "*a ",
            "**a *b ",
            "_a* ",
            ">",
            "> - ",
            "- ",
            "1. ",
            "`a``",
            "<a ",
            "<!--",
            "<?",
            "<![CDATA[",
            "&#",
            "\\",
            "@a ");

    /** All kinds, sent by a person who may post in the thread. */
    public static List<BadInput> all(Client person, Object threadId) {
        List<BadInput> all = new ArrayList<>();
        Poster poster = (kind, body, status) -> all.add(new BadInput(
                kind,
                () -> person.post("/threads/{}/messages", threadId)
                        .raw(body.getBytes(ISO_8859_1))
                        .expect(status)));
        poster.add("oversized body", " ".repeat(8 * MEGABYTE), 413);
        poster.add("oversized text", message("x".repeat(MEGABYTE - 100)), 400);
        poster.add("deeply nested body", "{\"a\":".repeat(200_000), 400);
        poster.add("body of many values", "[" + "{},".repeat(300_000) + "{}]", 400);
        poster.add("body of many faults", manyMembers(), 400);
        poster.add("long number", "{\"a\": " + "9".repeat(MEGABYTE - 100) + "}", 400);
        poster.add("truncated body", "{\"content_md\": \"" + "x".repeat(MEGABYTE - 100), 400);
        poster.add("badly encoded body", message("x".repeat(MEGABYTE - 100) + "\u00ff"), 400);
        for (String unit : SLOW_MARKDOWN) {
            // Only a text with an @ is parsed.
            poster.add("slow Markdown", message("@a \n" + unit.repeat(LARGEST_MESSAGE / unit.length()) + " @a"), 201);
        }
        all.add(frame("oversized frame", person, " ".repeat(4 * MEGABYTE), 1009, GatewayClient.CUT_OFF));
        all.add(frame("deeply nested frame", person, "[".repeat(8000), 4002));
        all.add(frame("truncated frame", person, "{\"op\": \"ident", 4002));
        all.add(frame("badly encoded frame", person, "\"\u00ff\"", 1007));
        return all;
    }

    private static String message(String text) {
        return Request.object("content_md", text).toString();
    }

    /** Unknown members whose names all have the same hash code. */
    private static String manyMembers() {
        var body = Request.object();
        for (int i = 0; i < 25_000; i++) {
            body.put(Integer.toBinaryString(i | (1 << 15)).replace("0", "Aa").replace("1", "BB"), 1);
        }
        return body.toString();
    }

    private static BadInput frame(String kind, Client client, String bytes, Integer... closeCodes) {
        return new BadInput(kind, () -> {
            try (GatewayClient socket = new GatewayClient(client)) {
                assertThat(socket.send(GatewayClient.TEXT, bytes.getBytes(ISO_8859_1))
                                .awaitClose())
                        .as(kind)
                        .isIn(List.of(closeCodes));
            }
        });
    }

    private interface Poster {
        void add(String kind, String body, int status);
    }
}
