package dev.beckon.http.commands;

import dev.beckon.api.model.CommandChoice;
import dev.beckon.api.model.CommandDefinition;
import dev.beckon.api.model.CommandOption;
import dev.beckon.api.model.CommandOptionValue;
import dev.beckon.domain.command.Choice;
import dev.beckon.domain.command.Definition;
import dev.beckon.domain.command.Option;
import dev.beckon.domain.command.OptionType;
import dev.beckon.domain.command.OptionValue;
import dev.beckon.domain.command.RequiredLevel;
import dev.beckon.domain.command.ScopeKind;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns request bodies into the domain's values, and fills in what they leave out. */
final class Bodies {
    private Bodies() {}

    static Definition<UUID> definition(CommandDefinition body) {
        return new Definition<>(
                body.name(),
                body.description(),
                body.scopeKind() == null
                        ? ScopeKind.INSTANCE
                        : ScopeKind.valueOf(body.scopeKind().name()),
                body.scopeId(),
                each(body.options(), Bodies::option),
                body.requiredLevel() == null
                        ? RequiredLevel.TRIGGER
                        : RequiredLevel.valueOf(body.requiredLevel().name()),
                Boolean.TRUE.equals(body.control()));
    }

    static List<OptionValue> values(@Nullable List<CommandOptionValue> values) {
        return each(values, given -> new OptionValue(given.name(), given.value()));
    }

    static List<Choice> choices(@Nullable List<CommandChoice> choices) {
        return each(choices, choice -> new Choice(choice.name(), choice.value()));
    }

    private static Option option(CommandOption body) {
        return new Option(
                body.name(),
                body.description(),
                OptionType.valueOf(body.type().name()),
                Boolean.TRUE.equals(body.required()),
                choices(body.choices()),
                Boolean.TRUE.equals(body.autocomplete()));
    }

    private static <S, T> List<T> each(@Nullable List<S> items, Function<S, T> convert) {
        return items == null ? List.of() : items.stream().map(convert).toList();
    }
}
