package dev.beckon.domain.command;

import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.FieldError.Code;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The result of checking values that a program sent, which have to be canonical. {@link CommandLines} reads typed ones.
 *
 * @param values in the order of the definition; empty if there is a fault
 * @param faults every faulty field, with pointers below {@code /options}
 */
public record OptionValues(List<OptionValue> values, List<FieldError> faults) {
    /** Copies both lists. */
    public OptionValues {
        values = List.copyOf(values);
        faults = List.copyOf(faults);
    }

    /** Checks the values of an invocation. A CRLF in a text becomes a line feed. */
    public static OptionValues check(List<Option> options, List<OptionValue> given, UserSyntax users) {
        return check(options, given, users, true);
    }

    /** Checks the values that a person has given so far: required options may still be missing. */
    public static OptionValues checkSoFar(List<Option> options, List<OptionValue> given, UserSyntax users) {
        return check(options, given, users, false);
    }

    static String missing(Option option) {
        return "Expected a value for " + option.name() + ".";
    }

    private static OptionValues check(
            List<Option> options, List<OptionValue> given, UserSyntax users, boolean complete) {
        Map<String, Option> known = new HashMap<>();
        options.forEach(option -> known.put(option.name(), option));
        Map<String, String> found = new HashMap<>();
        List<FieldError> faults = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            String at = "/options/" + i;
            Option option = known.get(given.get(i).name());
            if (option == null) {
                faults.add(FieldError.of(at + "/name", Code.UNKNOWN_MEMBER, "Expected an option of the command."));
                continue;
            }
            String value = TypedValues.withLineFeeds(given.get(i).value());
            ValueFault fault = ValueFault.of(option, value, users);
            if (found.put(option.name(), value) != null) {
                faults.add(FieldError.of(at + "/name", Code.INVALID, "Expected each option only once."));
            } else if (fault != null) {
                faults.add(FieldError.of(at + "/value", fault.code, fault.detail(option)));
            }
        }
        List<OptionValue> values = new ArrayList<>();
        for (Option option : options) {
            String value = found.get(option.name());
            if (value != null) {
                values.add(new OptionValue(option.name(), value));
            } else if (complete && option.required()) {
                faults.add(FieldError.of("/options", Code.REQUIRED, missing(option)));
            }
        }
        return new OptionValues(faults.isEmpty() ? values : List.of(), faults);
    }
}
