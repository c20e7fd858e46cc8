package dev.beckon.server.client;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Cuts a long answer into messages, where a reader minds it least. */
final class Parts {
    private Parts() {}

    /**
     * The start of the text that fits so many bytes of UTF-8. It ends after a paragraph, a line or a word if one ends in
     * its second half, and never inside a character.
     */
    static String first(String text, int maxBytes) {
        CharBuffer chars = CharBuffer.wrap(text);
        StandardCharsets.UTF_8.newEncoder().encode(chars, ByteBuffer.allocate(maxBytes), true);
        if (!chars.hasRemaining()) {
            return text;
        }
        String fitting = text.substring(0, chars.position());
        for (String gap : List.of("\n\n", "\n", " ")) {
            int at = fitting.lastIndexOf(gap);
            if (at > fitting.length() / 2) {
                return fitting.substring(0, at + gap.length());
            }
        }
        return fitting;
    }
}
