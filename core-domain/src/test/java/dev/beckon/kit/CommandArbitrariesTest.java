package dev.beckon.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.beckon.domain.command.CommandLines;
import dev.beckon.domain.command.CommandRules;
import dev.beckon.domain.command.Definition;
import dev.beckon.domain.command.Option;
import dev.beckon.domain.command.OptionType;
import dev.beckon.domain.command.OptionValue;
import dev.beckon.domain.command.OptionValues;
import dev.beckon.domain.command.Parsed;
import dev.beckon.domain.command.Signature;
import dev.beckon.domain.command.UserSyntax;
import dev.beckon.testkit.CommandArbitraries;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class CommandArbitrariesTest {
    @Provide
    Arbitrary<Definition<String>> definitions() {
        return CommandArbitraries.definitions();
    }

    @Provide
    Arbitrary<Parsed.Invocation<String>> invocations() {
        return definitions()
                .flatMap(it -> CommandArbitraries.invocations(
                        new Signature<>("id", it.name(), it.description(), it.options(), null)));
    }

    @Provide
    Arbitrary<OptionValues> checkedFaultyValues() {
        return Arbitraries.of(OptionType.class)
                .map(type -> Option.required("a", type, "An option").withAutocomplete())
                .flatMap(option -> CommandArbitraries.faultyValues(option)
                        .map(value -> OptionValues.check(
                                List.of(option), List.of(new OptionValue("a", value)), UserSyntax.PLATFORM)));
    }

    @Property(seed = "1", tries = 300)
    void everyDefinitionIsValid(@ForAll("definitions") Definition<String> definition) {
        assertThat(new CommandRules(Set.of(), 100, 25).validate(definition)).isEmpty();
    }

    @Property(seed = "1", tries = 500)
    void everyInvocationIsValidAndSurvivesBeingTyped(@ForAll("invocations") Parsed.Invocation<String> invocation) {
        var lines = CommandLines.of(List.of(invocation.signature()));

        assertThat(OptionValues.check(invocation.signature().options(), invocation.options(), UserSyntax.PLATFORM)
                        .faults())
                .isEmpty();
        assertThat(lines.parse(lines.print(invocation))).isEqualTo(invocation);
    }

    @Property(seed = "1")
    void everyFaultyValueIsRefused(@ForAll("checkedFaultyValues") OptionValues checked) {
        assertThat(checked.faults()).hasSize(1);
    }

    @Example
    void aFileHasNoValidValue() {
        assertThatThrownBy(() -> CommandArbitraries.values(Option.required("report", OptionType.FILE, "A file")))
                .hasMessageContaining("report");
    }
}
