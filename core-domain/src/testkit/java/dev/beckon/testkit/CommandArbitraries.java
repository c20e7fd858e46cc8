package dev.beckon.testkit;

import dev.beckon.domain.command.Choice;
import dev.beckon.domain.command.Definition;
import dev.beckon.domain.command.Option;
import dev.beckon.domain.command.OptionType;
import dev.beckon.domain.command.OptionValue;
import dev.beckon.domain.command.Parsed;
import dev.beckon.domain.command.Signature;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** jqwik generators of commands and of values for their options. They shrink to no options and short values. */
public final class CommandArbitraries {
    /** What trips a handler or a parser up, and is still valid on one line. */
    private static final List<String> PIECES = List.of(
            "a", " ", "Z", "7", "\"", "\u201C", "\\", ":", "note:", "=", "'", "/", "-", "@sam", "<@U1>", "%s", "ß", "語",
            "🙂");

    private CommandArbitraries() {}

    /** Valid definitions, of both kinds, with up to five options of every type that takes values. */
    public static <I> Arbitrary<Definition<I>> definitions() {
        return Combinators.combine(
                        Arbitraries.of("run", "a", "7", "look-up", "re_try", "x".repeat(32)),
                        options().list().uniqueElements(Option::name).ofMaxSize(5),
                        Arbitraries.of(false, true))
                .as((name, options, control) -> {
                    Definition<I> definition = Definition.of(name, "A command", options.toArray(Option[]::new));
                    return control ? definition.asControl() : definition;
                });
    }

    /** Valid invocations of a command of yours: each required option and some of the others, with canonical values. */
    public static <C> Arbitrary<Parsed.Invocation<C>> invocations(Signature<C> signature) {
        List<Arbitrary<Optional<OptionValue>>> values = signature.options().stream()
                .filter(option -> option.required() || option.type() != OptionType.FILE)
                .map(option -> values(option)
                        .map(value -> new OptionValue(option.name(), value))
                        .optional(option.required() ? 1 : 0.5))
                .toList();
        return Combinators.combine(values)
                .as(given -> new Parsed.Invocation<>(
                        signature,
                        null,
                        given.stream().flatMap(Optional::stream).toList()));
    }

    /**
     * Values that this option accepts, the extreme ones included. A user is an id of letters and digits.
     *
     * @throws IllegalArgumentException for a file, which accepts none
     */
    public static Arbitrary<String> values(Option option) {
        List<String> offered = option.choices().stream().map(Choice::value).toList();
        Arbitrary<String> free = switch (option.type()) {
            case STRING -> text(Arbitraries.of(PIECES));
            case TEXT -> text(Arbitraries.oneOf(Arbitraries.of(PIECES), Arbitraries.of("\n", "\t")));
            case INTEGER -> Arbitraries.longs().map(String::valueOf);
            case BOOLEAN -> Arbitraries.of("false", "true");
            case CHOICE -> option.autocomplete() ? text(Arbitraries.of(PIECES)) : Arbitraries.of(offered);
            case USER -> Arbitraries.of("U1", "U0ALEX", "1100000000000000001");
            case FILE -> throw new IllegalArgumentException("The file option " + option.name() + " accepts no value.");
        };
        return offered.isEmpty() ? free : Arbitraries.oneOf(Arbitraries.of(offered), free);
    }

    /** Values that this option refuses, for testing what your users are told. */
    public static Arbitrary<String> faultyValues(Option option) {
        Arbitrary<String> neverValid = Arbitraries.of(0, 0x1B, 0x202E, 0xD800).map(c -> "a" + Character.toString(c));
        Arbitrary<String> ofType = switch (option.type()) {
            case STRING, CHOICE -> Arbitraries.of("a\nb", "a\tb");
            case TEXT -> neverValid;
            case INTEGER -> Arbitraries.of("", "1.5", "+1", "01", "one", "9223372036854775808");
            case BOOLEAN -> Arbitraries.of("", "True", "1");
            case USER -> Arbitraries.of("", "<@&1>", "two words");
            case FILE -> Arbitraries.of("report.pdf");
        };
        return Arbitraries.oneOf(ofType, neverValid);
    }

    private static Arbitrary<Option> options() {
        return Combinators.combine(
                        Arbitraries.of("a", "note", "notes", "to", "max-age", "2"),
                        Arbitraries.of(OptionType.class).filter(type -> type != OptionType.FILE),
                        Arbitraries.of(false, true),
                        Arbitraries.of(false, true))
                .as((name, type, required, autocomplete) -> {
                    boolean choice = type == OptionType.CHOICE;
                    List<Choice> choices =
                            choice ? List.of(new Choice("Low", "low"), new Choice("Very high", "high")) : List.of();
                    return new Option(name, "An option", type, required, choices, choice && autocomplete);
                });
    }

    private static Arbitrary<String> text(Arbitrary<String> pieces) {
        return pieces.list().ofMaxSize(8).map(list -> String.join("", list));
    }
}
