package dev.beckon.app.port;

import java.util.List;

/** Reads the Markdown of a message. Never call it inside a unit of work. */
public interface MessageText {
    /** The handles mentioned in the text, in lower case, each once, in order. Code, quotes and link targets have none. */
    List<String> mentionedHandles(String markdown);
}
