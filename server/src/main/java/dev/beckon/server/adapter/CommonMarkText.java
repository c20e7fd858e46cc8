package dev.beckon.server.adapter;

import dev.beckon.app.port.MessageText;
import dev.beckon.domain.text.Handles;
import java.util.List;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Link;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** Finds mentions where a reader sees the author's own words: not in code, quotes, HTML or link targets. */
public final class CommonMarkText implements MessageText {
    // Markup that is nested deeper is read as text, which bounds the recursion of the parser and of the visitor.
    private static final int MAX_NESTING = 50;

    private final Parser parser = Parser.builder()
            .maxOpenBlockParsers(MAX_NESTING)
            .maxInlineNesting(MAX_NESTING)
            .build();

    @Override
    public List<String> mentionedHandles(String markdown) {
        if (markdown.indexOf('@') < 0) {
            return List.of();
        }
        OwnWords words = new OwnWords();
        // A byte order mark, as text from a file may have, would hide a quote or a fence on the first line.
        String typed = markdown.startsWith("\uFEFF") ? markdown.substring(1) : markdown;
        // With entities left undecoded, only an @ that was typed mentions anyone, as the check above assumes.
        // An image is read as a link, which has the same words: nested images take the parser seconds.
        parser.parse(typed.replace('&', '%').replace("![", "%[")).accept(words);
        return Handles.mentionedIn(words.text.toString());
    }

    private static final class OwnWords extends AbstractVisitor {
        private final StringBuilder text = new StringBuilder();

        @Override
        public void visit(Text node) {
            text.append(node.getLiteral()).append(' ');
        }

        @Override
        public void visit(BlockQuote someoneElsesWords) {}

        @Override
        public void visit(Link link) {
            boolean showsItsTarget = link.getFirstChild() instanceof Text label
                    && label.getLiteral().contains(":")
                    && label.getLiteral().equals(link.getDestination());
            if (!showsItsTarget) {
                visitChildren(link);
            }
        }
    }
}
