package dev.beckon.domain.command;

import dev.beckon.domain.text.FieldError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a typed text is. Only a {@link Message} may go on to a model. Faults have the pointer {@code /text} and a position.
 *
 * @param <C> whatever you run a command with
 */
public sealed interface Parsed<C> {
    /**
     * A command with valid values. Whether the person may run it is yours to check.
     *
     * @param owner the owner that the line names, if it does
     * @param options canonical, in the order of the definition
     */
    record Invocation<C>(Signature<C> signature, @Nullable String owner, List<OptionValue> options)
            implements Parsed<C> {

        /** Copies the values. */
        public Invocation {
            options = List.copyOf(options);
        }

        /** What you gave to run this command with. */
        public C command() {
            return signature.command();
        }

        /** The value of this option, or null if the line has none. */
        public @Nullable String value(String option) {
            return options.stream()
                    .filter(given -> given.name().equals(option))
                    .map(OptionValue::value)
                    .findFirst()
                    .orElse(null);
        }
    }

    /** A known command whose options are wrong. There is at least one fault. */
    record Faulty<C>(Signature<C> signature, List<FieldError> faults) implements Parsed<C> {
        /** Copies the faults. */
        public Faulty {
            faults = List.copyOf(faults);
        }
    }

    /** Meant as a command, but not one for certain: a typo, or a name that several owners have. The fault has a hint. */
    record Unclear<C>(FieldError fault) implements Parsed<C> {}

    /** No command line: ordinary text, a path, or a name that is nothing like a command's. */
    record Message<C>() implements Parsed<C> {}
}
