package dev.beckon.app;

import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.Texts;

/** The check for the text of a message or a draft. */
public final class Content {
    private Content() {}

    /** Refuses a text that is too large, or cannot be stored. */
    public static void check(String contentMd, int maxBytes) {
        if (Texts.utf8Length(contentMd) > maxBytes) {
            throw Refusal.invalid(
                    "/content_md", FieldError.Code.TOO_LONG, "It may have at most " + maxBytes + " bytes in UTF-8.");
        }
        Refusal.unlessValid(Texts.storable("/content_md", contentMd).stream().toList());
    }
}
