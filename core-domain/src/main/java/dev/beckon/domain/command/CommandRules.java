package dev.beckon.domain.command;

import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.FieldError.Code;
import dev.beckon.domain.text.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What may be registered. Faults point into the definition as JSON in snake case, and repeat none of its text.
 *
 * @param reservedNames the names of your own built-in commands, in lower case
 * @param descriptionMaxChars the most code points of a description or a choice's name
 * @param maxChoices the most choices of one option
 */
public record CommandRules(Set<String> reservedNames, int descriptionMaxChars, int maxChoices) {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9_-]{0,31}");

    /** Copies the names. */
    public CommandRules {
        reservedNames = Set.copyOf(reservedNames);
    }

    /** Whether a built-in has this name. That is a conflict and no faulty field, so {@link #validate} is silent. */
    public boolean reserves(String name) {
        return reservedNames.contains(name);
    }

    /** Every faulty field of the definition. Empty if it is well formed. */
    public List<FieldError> validate(Definition<?> definition) {
        List<FieldError> faults = new ArrayList<>();
        checkName("/name", definition.name(), faults);
        checkLabel("/description", definition.description(), faults);
        boolean needsId = definition.scopeKind() != ScopeKind.INSTANCE;
        if (needsId && definition.scopeId() == null) {
            faults.add(FieldError.of("/scope_id", Code.REQUIRED, "Expected the id of the space or channel."));
        } else if (!needsId && definition.scopeId() != null) {
            faults.add(FieldError.of("/scope_id", Code.INVALID, "Expected no id for the scope of the instance."));
        }
        Set<String> names = new HashSet<>();
        for (int i = 0; i < definition.options().size(); i++) {
            Option option = definition.options().get(i);
            String at = "/options/" + i;
            if (names.add(option.name())) {
                checkName(at + "/name", option.name(), faults);
            } else {
                faults.add(FieldError.of(at + "/name", Code.INVALID, "Expected each option's name only once."));
            }
            checkLabel(at + "/description", option.description(), faults);
            checkSuggestions(at, option, faults);
        }
        return List.copyOf(faults);
    }

    /**
     * Every fault of choices for an option of this type, with pointers below {@code /choices}. Their number is not
     * checked, so that a caller can cut an owner's suggestions to {@link #maxChoices} instead.
     */
    public List<FieldError> validateChoices(OptionType type, List<Choice> choices) {
        List<FieldError> faults = new ArrayList<>();
        checkChoices("/choices", type, choices, faults);
        return List.copyOf(faults);
    }

    private void checkSuggestions(String at, Option option, List<FieldError> faults) {
        List<Choice> choices = option.choices();
        if (!option.type().takesChoices()) {
            String detail = "Expected this only on an option of type string, integer or choice.";
            if (!choices.isEmpty()) {
                faults.add(FieldError.of(at + "/choices", Code.INVALID, detail));
            }
            if (option.autocomplete()) {
                faults.add(FieldError.of(at + "/autocomplete", Code.INVALID, detail));
            }
        } else if (option.type() == OptionType.CHOICE && choices.isEmpty() && !option.autocomplete()) {
            faults.add(FieldError.of(at + "/choices", Code.REQUIRED, "Expected choices, or autocomplete."));
        } else if (choices.size() > maxChoices) {
            faults.add(FieldError.of(
                    at + "/choices", Code.TOO_MANY_ITEMS, "Expected at most " + maxChoices + " choices."));
        } else {
            checkChoices(at + "/choices", option.type(), choices, faults);
        }
    }

    private void checkChoices(String at, OptionType type, List<Choice> choices, List<FieldError> faults) {
        Set<String> values = new HashSet<>();
        for (int i = 0; i < choices.size(); i++) {
            Choice choice = choices.get(i);
            checkLabel(at + "/" + i + "/name", choice.name(), faults);
            ValueFault fault =
                    values.add(choice.value()) ? ValueFault.ofChoice(type, choice.value()) : ValueFault.TWICE;
            if (fault != null) {
                faults.add(FieldError.of(at + "/" + i + "/value", fault.code, "Expected " + fault.expected + "."));
            }
        }
    }

    private void checkLabel(String pointer, String text, List<FieldError> faults) {
        if (text.chars().allMatch(c -> Words.isSpace((char) c))) {
            faults.add(FieldError.of(pointer, Code.TOO_SHORT, "Expected more than white space."));
        } else if (text.codePointCount(0, text.length()) > descriptionMaxChars) {
            faults.add(
                    FieldError.of(pointer, Code.TOO_LONG, "Expected at most " + descriptionMaxChars + " characters."));
        } else {
            Texts.display(pointer, text)
                    .ifPresent(fault -> faults.add(FieldError.of(pointer, Code.INVALID, fault.detail())));
        }
    }

    private static void checkName(String pointer, String name, List<FieldError> faults) {
        if (!NAME.matcher(name).matches()) {
            faults.add(FieldError.of(
                    pointer,
                    Code.PATTERN_MISMATCH,
                    "Expected 1 to 32 of a-z, 0-9, _ and -, starting with a letter or digit."));
        }
    }
}
