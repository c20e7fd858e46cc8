package dev.beckon.domain.command;

import static dev.beckon.domain.command.Examples.LINES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.domain.text.Texts;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;

class CommandLinePropertiesTest {
    private static final List<String> NAMES = List.of("body", "bode", "a", "2-x");

    @Property(seed = "1", tries = 3000)
    void printingAValidInvocationAndParsingItGivesTheSameInvocation(
            @ForAll("invocations") Parsed.Invocation<String> invocation) {
        CommandLines<String> lines = CommandLines.of(List.of(invocation.signature()));

        assertThat(lines.parse(lines.print(invocation)))
                .as(lines.print(invocation))
                .isEqualTo(invocation);
    }

    @Property(seed = "1", tries = 3000)
    void whatALineGivesPassesTheOptionRulesAndEachFaultLiesInTheLine(@ForAll("lines") String line) {
        Parsed<String> parsed = LINES.parse(line);

        if (parsed instanceof Parsed.Invocation<String> call) {
            assertThat(OptionValues.check(call.signature().options(), call.options(), UserSyntax.PLATFORM))
                    .isEqualTo(new OptionValues(call.options(), List.of()));
            assertThat(call.options())
                    .allMatch(given -> Texts.displayLines("", given.value()).isEmpty());
        } else {
            assertThat(((Parsed.Faulty<String>) parsed).faults())
                    .isNotEmpty()
                    .allMatch(fault -> fault.position() <= line.codePointCount(0, line.length()));
        }
    }

    @Property(seed = "1", tries = 3000)
    void suggestionsStartAtOrBeforeTheCursor(
            @ForAll("lines") String line, @ForAll @IntRange(min = -1, max = 60) int cursor) {
        assertThat(LINES.suggest(line, cursor).start()).isBetween(0, Math.max(0, cursor));
    }

    @Property(seed = "1", tries = 3000)
    void aTypoIsOneEditOrOneSwap(
            @ForAll @CharRange(from = 'a', to = 'b') @StringLength(min = 2, max = 6) String typed,
            @ForAll @CharRange(from = 'a', to = 'b') @StringLength(min = 3, max = 5) String name) {
        List<String> slips = new ArrayList<>();
        for (int i = 0; i <= name.length(); i++) {
            String front = name.substring(0, i);
            String back = name.substring(Math.min(i + 1, name.length()));
            slips.addAll(List.of(front + back, front + "a" + back, front + "b" + back));
            slips.addAll(List.of(front + "a" + name.substring(i), front + "b" + name.substring(i)));
            if (!back.isEmpty()) {
                slips.add(front + back.charAt(0) + name.charAt(i) + back.substring(1));
            }
        }

        assertThat(Typos.near(typed, name))
                .isEqualTo(name.length() >= 4 && !typed.equals(name) && slips.contains(typed));
    }

    @Provide
    Arbitrary<String> lines() {
        return Combinators.combine(
                        Arbitraries.of("/escalate ", "/retry ", "/summarize ", "/assign "),
                        pieces(
                                "ticket:",
                                "priority:",
                                "times:",
                                "note:",
                                "high",
                                "3",
                                "yes",
                                "\r\n",
                                "\0",
                                Character.toString(0x202E)))
                .as(String::concat);
    }

    @Provide
    Arbitrary<Parsed.Invocation<String>> invocations() {
        return Combinators.combine(
                        given().list().ofMaxSize(NAMES.size()),
                        Arbitraries.of("lotse").injectNull(0.5))
                .as((given, owner) -> {
                    List<Option> options = new ArrayList<>();
                    List<OptionValue> values = new ArrayList<>();
                    for (Given one : given) {
                        String name = NAMES.get(options.size());
                        options.add(new Option(name, "d", one.type(), false, one.choices(), one.open()));
                        var value = List.of(new OptionValue(name, one.value()));
                        values.addAll(OptionValues.check(options, value, UserSyntax.PLATFORM)
                                .values());
                    }
                    return new Parsed.Invocation<>(new Signature<>("id", "run", "d", options, "lotse"), owner, values);
                });
    }

    private record Given(OptionType type, List<Choice> choices, boolean open, String value) {}

    private static Arbitrary<Given> given() {
        Arbitrary<String> simple = Arbitraries.of("a", "A", "a b", "1", "-2", "true", "false");
        Arbitrary<String> value = Arbitraries.oneOf(simple, pieces("body:", "bodx:", "\n", "\t"));
        return Combinators.combine(
                        Arbitraries.of(OptionType.class),
                        Combinators.combine(simple, simple)
                                .as(Choice::new)
                                .list()
                                .ofMaxSize(3),
                        Arbitraries.of(true, false),
                        value)
                .as(Given::new);
    }

    private static Arbitrary<String> pieces(String... more) {
        return Arbitraries.oneOf(
                        Arbitraries.of(more),
                        Arbitraries.of("a", " ", " ", "\"", "“", "”", "«", "»", ":", "=", "\\", "😀"))
                .list()
                .ofMaxSize(8)
                .map(pieces -> String.join("", pieces));
    }
}
