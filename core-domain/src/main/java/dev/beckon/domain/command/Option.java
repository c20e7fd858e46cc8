package dev.beckon.domain.command;

import java.util.List;

/**
 * One parameter of a command. Nothing is checked here; {@link CommandRules#validate} names every fault.
 *
 * @param choices binding for a {@link OptionType#CHOICE} without autocomplete, otherwise only suggestions
 * @param autocomplete whether the command's owner suggests values while a person types
 */
public record Option(
        String name,
        String description,
        OptionType type,
        boolean required,
        List<Choice> choices,
        boolean autocomplete) {

    /** Copies the choices. */
    public Option {
        choices = List.copyOf(choices);
    }

    /** An option that every invocation has to give. */
    public static Option required(String name, OptionType type, String description) {
        return new Option(name, description, type, true, List.of(), false);
    }

    /** An option that may be left out. */
    public static Option optional(String name, OptionType type, String description) {
        return new Option(name, description, type, false, List.of(), false);
    }

    /** A copy with these choices. */
    public Option withChoices(Choice... values) {
        return new Option(name, description, type, required, List.of(values), autocomplete);
    }

    /** A copy whose values the command's owner suggests. */
    public Option withAutocomplete() {
        return new Option(name, description, type, required, choices, true);
    }

    static int indexOf(List<Option> options, String name) {
        for (int i = 0; i < options.size(); i++) {
            if (options.get(i).name.equals(name)) {
                return i;
            }
        }
        return -1;
    }
}
