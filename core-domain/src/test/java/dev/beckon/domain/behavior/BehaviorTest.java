package dev.beckon.domain.behavior;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.beckon.domain.text.Texts;
import dev.beckon.domain.trigger.Switches;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class BehaviorTest {
    private static final BehaviorLimits LIMITS = new BehaviorLimits(6, 3);

    static Stream<Arguments> faults() {
        int most = LIMITS.historyBackfillLimitMax();
        String full = "é".repeat(LIMITS.promptMaxBytes() / 2);
        return Stream.of(
                arguments(with(0, ""), ""),
                arguments(with(most, full, "a", "A"), ""),
                arguments(with(0, " \r\n\t"), ""),
                arguments(with(-1, ""), "/history_backfill_limit TOO_SMALL"),
                arguments(with(most + 1, ""), "/history_backfill_limit TOO_LARGE"),
                arguments(with(0, full + "a"), "/prompt TOO_LONG"),
                arguments(with(0, "a\0"), "/prompt INVALID_CHARACTERS"),
                arguments(with(0, "", "a", ""), "/skills/1 REQUIRED"),
                arguments(with(0, "", "a\n"), "/skills/0 INVALID_CHARACTERS"),
                arguments(with(0, "", "a" + (char) 0x202E), "/skills/0 INVALID_CHARACTERS"),
                arguments(with(0, "", "a", "b", "a"), "/skills/2 DUPLICATE"),
                arguments(
                        with(most + 1, full + "a", ""),
                        "/history_backfill_limit TOO_LARGE, /prompt TOO_LONG, /skills/0 REQUIRED"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void namesEveryFaultyField(Behavior behavior, String expected) {
        List<String> faults = behavior.validate(LIMITS).stream()
                .map(fault -> fault.pointer() + " " + fault.code())
                .toList();

        assertThat(String.join(", ", faults)).isEqualTo(expected);
    }

    @ParameterizedTest
    @EnumSource
    void seesEachSettingChangeAlone(Setting setting) {
        Behavior after = flipped(1 << List.of(Setting.values()).indexOf(setting));

        assertThat(after.changedFrom(flipped(0))).containsExactly(setting);
        assertThat(after.changesAgentConfig(flipped(0)))
                .isEqualTo(setting == Setting.PROMPT || setting == Setting.SKILLS);
    }

    @Test
    void listsCombinedChangesInOrder() {
        assertThat(flipped(255).changedFrom(flipped(0))).containsExactly(Setting.values());
    }

    @Test
    void aNewChannelAnswersMentionsInNewThreads() {
        assertThat(Behavior.initial(20)).isEqualTo(with(20, ""));
        assertThat(Behavior.initial(20).switches()).isEqualTo(new Switches(true, false, false, true, false));
    }

    @Test
    void neitherItsTextNorItsFaultsShowThePromptOrASkill() {
        Behavior behavior = with(0, "secret prompt", "secret\n", "secret\n");

        assertThat(behavior + " " + behavior.validate(LIMITS))
                .contains("/prompt", "historyBackfillLimit=0")
                .doesNotContain("secret");
    }

    @Property(seed = "1")
    void acceptsExactlyWhatKeepsTheLimitsAndSkillRules(@ForAll("behaviors") Behavior behavior) {
        List<String> skills = behavior.skills();
        boolean valid = behavior.historyBackfillLimit() >= 0
                && behavior.historyBackfillLimit() <= LIMITS.historyBackfillLimitMax()
                && behavior.prompt().getBytes(UTF_8).length <= LIMITS.promptMaxBytes()
                && Texts.storable("", behavior.prompt()).isEmpty()
                && skills.stream().distinct().count() == skills.size()
                && skills.stream()
                        .allMatch(s -> !s.isEmpty() && Texts.display("", s).isEmpty());

        assertThat(behavior.validate(LIMITS).isEmpty()).isEqualTo(valid);
    }

    @Property(seed = "1")
    void changesAreSymmetricAndEmptyOnlyBetweenEquals(
            @ForAll("behaviors") Behavior a, @ForAll("behaviors") Behavior b) {
        List<Setting> changed = a.changedFrom(b);

        assertThat(changed).isEqualTo(b.changedFrom(a));
        assertThat(changed.isEmpty()).isEqualTo(a.equals(b));
        assertThat(a.changesAgentConfig(b))
                .isEqualTo(changed.contains(Setting.PROMPT) || changed.contains(Setting.SKILLS));
    }

    @Provide
    Arbitrary<Behavior> behaviors() {
        Arbitrary<String> text =
                Arbitraries.strings().withChars("aaabbé€\n\0" + (char) 0xD800).ofMaxLength(4);
        return Combinators.combine(
                        Arbitraries.integers().between(-1, 4), text, text.list().ofMaxSize(3))
                .as((limit, prompt, skills) -> with(limit, prompt, skills.toArray(String[]::new)));
    }

    private static Behavior with(int limit, String prompt, String... skills) {
        return new Behavior(true, false, false, true, false, limit, prompt, List.of(skills));
    }

    /** One bit for each setting. The skills differ only in their order. */
    private static Behavior flipped(int bits) {
        return new Behavior(
                (bits & 1) > 0,
                (bits & 2) > 0,
                (bits & 4) > 0,
                (bits & 8) > 0,
                (bits & 16) > 0,
                bits & 32,
                (bits & 64) > 0 ? "a" : "a ",
                (bits & 128) > 0 ? List.of("a", "b") : List.of("b", "a"));
    }
}
