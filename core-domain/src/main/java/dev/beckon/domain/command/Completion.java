package dev.beckon.domain.command;

import dev.beckon.domain.command.Suggestions.Item;
import dev.beckon.domain.command.Suggestions.Question;
import dev.beckon.domain.command.Word.Kind;
import dev.beckon.domain.command.Word.Quoting;
import java.util.ArrayList;
import java.util.List;

/** Suggests option names and values at the end of a line whose command is known. */
final class Completion {
    private static final List<Choice> TRUTHS = List.of(new Choice("Yes", "true"), new Choice("No", "false"));

    private Completion() {}

    static <C> Suggestions<C> of(String text, int from, Signature<C> signature, UserSyntax users) {
        List<Option> options = signature.options();
        List<Word> before = Words.of(text, from, options);
        Word current = takeCurrent(text, before);
        Arguments arguments = new Arguments(text, options, before);
        boolean named = current.kind() == Kind.NAMED || current.kind() == Kind.EXACT;
        String typed = current.quoting() == Quoting.OPEN ? text.substring(current.valueStart() + 1) : current.value();

        List<Item> items = new ArrayList<>();
        Question<C> question = null;
        int next = named ? current.option() : arguments.unnamedAfter(-1);
        if (next >= 0) {
            Option option = options.get(next);
            for (Choice choice : option.type() == OptionType.BOOLEAN ? TRUTHS : option.choices()) {
                if (begins(choice.name(), typed) || begins(choice.value(), typed)) {
                    items.add(new Item(Quotes.ifNeeded(choice.value()), choice.name()));
                }
            }
            if (option.autocomplete()) {
                question = new Question<>(
                        signature, new OptionValue(option.name(), typed), List.copyOf(arguments.validValues(users)));
            }
        }
        for (int i = 0; i < options.size() && !named; i++) {
            Option option = options.get(i);
            boolean meant = begins(option.name(), current.value()) || current.option() == i;
            if (meant && arguments.given(i) == null) {
                items.add(new Item(option.name() + ":", option.description()));
            }
        }
        return new Suggestions<>(text.codePointCount(0, current.valueStart()), items, question);
    }

    /** Removes the word under the cursor from the list. A quote that is still open reaches to the cursor. */
    private static Word takeCurrent(String text, List<Word> words) {
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i);
            if (word.quoting() == Quoting.OPEN || word.end() == text.length()) {
                words.subList(i, words.size()).clear();
                return word;
            }
        }
        return new Word(Kind.BARE, -1, text.length(), text.length(), text.length(), "", Quoting.NONE);
    }

    private static boolean begins(String whole, String typed) {
        return whole.regionMatches(true, 0, typed, 0, typed.length());
    }
}
