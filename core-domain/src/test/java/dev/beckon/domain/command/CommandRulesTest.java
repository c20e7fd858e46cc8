package dev.beckon.domain.command;

import static dev.beckon.domain.command.Examples.PRIORITY;
import static dev.beckon.domain.command.Examples.TICKET;
import static dev.beckon.domain.command.Examples.describe;
import static dev.beckon.domain.command.OptionType.BOOLEAN;
import static dev.beckon.domain.command.OptionType.CHOICE;
import static dev.beckon.domain.command.OptionType.INTEGER;
import static dev.beckon.domain.command.OptionType.TEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CommandRulesTest {
    private static final CommandRules RULES = new CommandRules(Set.of("stop"), 12, 2);
    private static final Choice ONE = new Choice("secret", "1");

    static Stream<Arguments> definitions() {
        String longest = "😀".repeat(RULES.descriptionMaxChars());
        Option number = Option.optional("n", INTEGER, "d");
        return Stream.of(
                arguments(Definition.of("0_-" + "a".repeat(29), longest, TICKET, PRIORITY), ""),
                arguments(with().in(ScopeKind.CHANNEL, 7).asControl(), ""),
                arguments(Definition.of("a".repeat(33), "d"), "/name PATTERN_MISMATCH"),
                arguments(Definition.of("secretA", "d"), "/name PATTERN_MISMATCH"),
                arguments(Definition.of("a\n", "d"), "/name PATTERN_MISMATCH"),
                arguments(Definition.of("-a", " " + (char) 0xA0), "/name PATTERN_MISMATCH, /description TOO_SHORT"),
                arguments(Definition.of("a", longest + "a"), "/description TOO_LONG"),
                arguments(Definition.of("a", "secret" + (char) 0x202E), "/description INVALID"),
                arguments(with().in(ScopeKind.INSTANCE, 7), "/scope_id INVALID"),
                arguments(with().in(ScopeKind.SPACE, null), "/scope_id REQUIRED"),
                arguments(with(TICKET, TICKET), "/options/1/name INVALID"),
                arguments(
                        with(Option.optional("A", TEXT, "")),
                        "/options/0/name PATTERN_MISMATCH, /options/0/description TOO_SHORT"),
                arguments(with(Option.optional("b", BOOLEAN, "d").withChoices(ONE)), "/options/0/choices INVALID"),
                arguments(with(Option.optional("t", TEXT, "d").withAutocomplete()), "/options/0/autocomplete INVALID"),
                arguments(with(Option.optional("c", CHOICE, "d")), "/options/0/choices REQUIRED"),
                arguments(
                        with(Option.optional("c", CHOICE, "d").withAutocomplete(), number, TICKET.withChoices(ONE)),
                        ""),
                arguments(with(number.withChoices(ONE, ONE, ONE)), "/options/0/choices TOO_MANY_ITEMS"),
                arguments(with(number.withChoices(ONE, ONE)), "/options/0/choices/1/value INVALID"),
                arguments(
                        with(number.withChoices(new Choice("", "secret"))),
                        "/options/0/choices/0/name TOO_SHORT, /options/0/choices/0/value INVALID_FORMAT"),
                arguments(with(PRIORITY.withChoices(new Choice("n", "a\n"))), "/options/0/choices/0/value INVALID"));
    }

    @ParameterizedTest
    @MethodSource("definitions")
    void namesEveryFaultyFieldAndNoSubmittedText(Definition<?> definition, String expected) {
        assertThat(describe(RULES.validate(definition))).isEqualTo(expected);
        assertThat(RULES.validate(definition).toString()).doesNotContain("secret");
    }

    @Test
    void reservesExactlyTheCallersNames() {
        assertThat(Stream.of("stop", "stops", "status").filter(RULES::reserves)).containsExactly("stop");
    }

    @Test
    void checksAnOwnersSuggestionsWithoutCountingThem() {
        List<Choice> choices = List.of(ONE, new Choice("b", "2"), new Choice("c", "x"));

        assertThat(describe(RULES.validateChoices(INTEGER, choices))).isEqualTo("/choices/2/value INVALID_FORMAT");
    }

    @Property(seed = "1")
    void everyValidNameCanBeTyped(
            @ForAll @Chars({'a', '0', '_', '-', 'A', ':', '@'}) @StringLength(max = 3) String name) {
        if (RULES.validate(Definition.of(name, "d")).isEmpty()) {
            var lines = CommandLines.of(List.of(Signature.of(1, name, "d", Option.required(name, INTEGER, "d"))));

            assertThat(lines.parse("/" + name + " " + name + ":1")).isInstanceOf(Parsed.Invocation.class);
        }
    }

    private static Definition<Integer> with(Option... options) {
        return Definition.of("a", "d", options);
    }
}
