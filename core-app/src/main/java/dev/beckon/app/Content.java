package dev.beckon.app;

import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.Texts;

/** The check for the text of a message or a draft. */
public final class Content {
    private Content() {}

    /** Refuses a text that is too large, or cannot be stored. */
    public static void check(String contentMd, int maxBytes) {
        check("/content_md", contentMd, maxBytes);
    }

    /** The same for a text elsewhere in a request. */
    public static void check(String pointer, String text, int maxBytes) {
        if (Texts.utf8Length(text) > maxBytes) {
            throw Refusal.invalid(
                    pointer, FieldError.Code.TOO_LONG, "It may have at most " + maxBytes + " bytes in UTF-8.");
        }
        Refusal.unlessValid(Texts.storable(pointer, text).stream().toList());
    }
}
