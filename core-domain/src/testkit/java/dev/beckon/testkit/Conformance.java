package dev.beckon.testkit;

import dev.beckon.domain.trigger.CommandFacts;
import dev.beckon.domain.trigger.Decision;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Settlement;
import dev.beckon.domain.trigger.Triggers;
import dev.beckon.domain.trigger.Verdict;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Holds a function of yours against the rules, on all {@link Cases}. Each method throws an {@link AssertionError} for
 * the first case that fails, which is also a simplest one, and works in any test framework. Explanations are not
 * compared, so you can word your own.
 */
public final class Conformance {
    private Conformance() {}

    /** Your function breaks no {@link SafetyProperty}. It may answer less often than Beckon does. */
    public static void assertSafe(Function<MessageFacts<String>, Decision<String>> yours) {
        Cases.messages()
                .forEach(message -> SafetyProperty.assertAll(message, call(message, () -> yours.apply(message))));
    }

    /** Your function decides every message exactly as Beckon does. */
    public static void assertDecidesMessages(Function<MessageFacts<String>, Decision<String>> yours) {
        Cases.messages().forEach(message -> assertSame(message, Triggers.decide(message), () -> yours.apply(message)));
    }

    /** Your function decides every command exactly as Beckon does. */
    public static void assertDecidesCommands(Function<CommandFacts<String>, Decision<String>> yours) {
        Cases.commands().forEach(command -> assertSame(command, Triggers.decide(command), () -> yours.apply(command)));
    }

    /** Your function settles every decision with every verdict exactly as Beckon does. */
    public static void assertSettles(BiFunction<Decision<String>, Verdict, Settlement> yours) {
        Stream.concat(
                        Cases.messages().map(Triggers::decide),
                        Cases.commands().stream().map(Triggers::decide))
                .distinct()
                .forEach(decision -> Cases.verdicts().forEach(verdict -> {
                    String input = decision + " with " + verdict;
                    compare(
                            input,
                            Wire.of(Triggers.settle(decision, verdict)),
                            Wire.of(call(input, () -> yours.apply(decision, verdict))));
                }));
    }

    private static void assertSame(Object input, Decision<String> expected, Supplier<Decision<String>> yours) {
        Decision<String> actual = call(input, yours);
        if (!expected.equals(actual)) {
            compare(input, describe(expected), describe(actual));
        }
    }

    private static String describe(Decision<String> decision) {
        return Wire.of(decision) + " on " + Wire.name(decision.triggerKind()) + " " + decision.triggerId();
    }

    private static void compare(Object input, Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new AssertionError("Differs from the rules.\n  input:    " + input + "\n  expected: " + expected
                    + "\n  yours:    " + actual);
        }
    }

    private static <T> T call(Object input, Supplier<T> yours) {
        T result;
        try {
            result = yours.get();
        } catch (RuntimeException e) {
            throw new AssertionError("Your function threw for " + input, e);
        }
        if (result == null) {
            throw new AssertionError("Your function gave null for " + input);
        }
        return result;
    }
}
