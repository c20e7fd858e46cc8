package dev.beckon.domain.command;

import dev.beckon.domain.command.Word.Kind;
import dev.beckon.domain.command.Word.Quoting;
import dev.beckon.domain.text.FieldError;
import dev.beckon.domain.text.FieldError.Code;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each word of one line to its option: the named ones first, then the bare ones to the others, in order. */
final class Arguments {
    private final String text;
    private final List<Option> options;
    private final @Nullable Word[] given;
    private final List<FieldError> faults = new ArrayList<>();

    Arguments(String text, List<Option> options, List<Word> words) {
        this.text = text;
        this.options = options;
        this.given = new Word[options.size()];
        int end = assignNamed(words);
        if (faults.isEmpty()) {
            assignBare(words, end);
        }
    }

    static FieldError fault(String text, int index, Code code, String detail) {
        return new FieldError("/text", code, detail, text.codePointCount(0, index));
    }

    /** The word for the option with this index, if the line has one. */
    @Nullable
    Word given(int option) {
        return given[option];
    }

    /** A fault of the line's structure comes alone: which value was meant for which option is then a guess. */
    <C> Parsed<C> read(Signature<C> signature, @Nullable String owner, UserSyntax users) {
        if (faults.isEmpty()) {
            List<OptionValue> values = validValues(users);
            if (faults.isEmpty()) {
                return new Parsed.Invocation<>(signature, owner, values);
            }
        }
        return new Parsed.Faulty<>(signature, faults);
    }

    /** The values that keep their option's rule. Each other option gets its fault. */
    List<OptionValue> validValues(UserSyntax users) {
        List<OptionValue> values = new ArrayList<>(given.length);
        for (int i = 0; i < given.length; i++) {
            Option option = options.get(i);
            Word word = given[i];
            if (word == null) {
                if (option.required()) {
                    refuse(text.length(), Code.REQUIRED, OptionValues.missing(option));
                }
            } else if (word.lacksValue()) {
                refuse(word.end(), Code.REQUIRED, OptionValues.missing(option));
            } else {
                String value =
                        word.kind() == Kind.EXACT ? word.value() : TypedValues.canonical(option, word.value(), users);
                ValueFault fault = ValueFault.of(option, value, users);
                if (fault == null) {
                    values.add(new OptionValue(option.name(), value));
                } else {
                    refuse(word.valueStart(), fault.code, fault.detail(option));
                }
            }
        }
        return values;
    }

    /** Returns how many words are left to look at: none behind a text that took the rest of the line. */
    private int assignNamed(List<Word> words) {
        for (int i = 0; i < words.size() && faults.isEmpty(); i++) {
            Word word = words.get(i);
            if (word.kind() == Kind.BARE) {
                // With no other option left to name, a "word:" further on can only be part of the text.
                if (i == given.length - 1 && unnamedAfter(-1) >= 0 && takesRest(unnamedAfter(-1))) {
                    given[unnamedAfter(-1)] = rest(word, words.get(words.size() - 1));
                    return 0;
                }
            } else if (word.kind() == Kind.MISSPELT) {
                String hint = "Did you mean " + options.get(word.option()).name() + "?";
                refuse(word.start(), Code.UNKNOWN_MEMBER, "Expected an option of the command. " + hint);
            } else if (given[word.option()] != null) {
                refuse(word.start(), Code.INVALID, "Expected each option only once.");
            } else {
                assign(word.option(), word);
            }
        }
        return words.size();
    }

    private void assignBare(List<Word> words, int end) {
        int option = -1;
        for (int i = 0; i < end && faults.isEmpty(); i++) {
            Word word = words.get(i);
            if (word.kind() != Kind.BARE) {
                continue;
            }
            option = unnamedAfter(option);
            if (option < 0) {
                refuse(word.start(), Code.TOO_MANY_ITEMS, "Expected no more values. Quotes keep words together.");
            } else if (takesRest(option)) {
                while (i + 1 < end && words.get(i + 1).kind() == Kind.BARE) {
                    i++;
                }
                given[option] = rest(word, words.get(i));
            } else {
                assign(option, word);
            }
        }
    }

    private void assign(int option, Word word) {
        given[option] = word;
        if (word.quoting() == Quoting.OPEN) {
            refuse(word.valueStart(), Code.INVALID, "Expected a closing quote, before a space or the line's end.");
        }
    }

    /** One word loses its quotes. Several stay as they were typed. */
    private Word rest(Word first, Word last) {
        if (first.end() == last.end() && first.quoting() == Quoting.CLOSED) {
            return first;
        }
        int end = Words.trimmedEnd(text, first.start(), last.end());
        String value = text.substring(first.start(), end);
        return new Word(Kind.BARE, -1, first.start(), first.start(), end, value, Quoting.NONE);
    }

    private boolean takesRest(int option) {
        return options.get(option).type().takesRest() && unnamedAfter(option) == -1;
    }

    /** The index of the next option without a word, or -1. */
    int unnamedAfter(int option) {
        for (int i = option + 1; i < given.length; i++) {
            if (given[i] == null) {
                return i;
            }
        }
        return -1;
    }

    private void refuse(int index, Code code, String detail) {
        faults.add(fault(text, index, code, detail));
    }
}
