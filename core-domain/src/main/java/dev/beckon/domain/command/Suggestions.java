package dev.beckon.domain.command;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a person could type next. An item's text replaces the line from {@code start} to the cursor.
 *
 * @param <C> whatever you run a command with
 * @param start in code points from 0
 * @param question set where the command's owner has more values to suggest
 */
public record Suggestions<C>(
        int start, List<Item> items, @Nullable Question<C> question) {

    /** Copies the items. */
    public Suggestions {
        items = List.copyOf(items);
    }

    /**
     * A command, an option's name or a value.
     *
     * @param text as it goes into the line, in quotes where it needs them
     * @param description of the command or option, or the choice's name
     */
    public record Item(String text, String description) {}

    /**
     * The option under the cursor, which has autocomplete.
     *
     * @param typed its value so far
     * @param others the valid values that the line has for other options
     */
    public record Question<C>(Signature<C> signature, OptionValue typed, List<OptionValue> others) {}
}
