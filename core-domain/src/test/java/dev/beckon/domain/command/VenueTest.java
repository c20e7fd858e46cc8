package dev.beckon.domain.command;

import static dev.beckon.domain.command.ScopeKind.CHANNEL;
import static dev.beckon.domain.command.ScopeKind.SPACE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.beckon.domain.trigger.AgentFacts;
import dev.beckon.domain.trigger.BillingMode;
import dev.beckon.domain.trigger.Switches;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VenueTest {
    private static final Venue<String> HERE = venue(true);
    private static final Owner APP = new Owner.App(true, true);

    @ParameterizedTest
    @CsvSource(textBlock = """
            lotse,  false, true,  PERSONAL,     false, true
            lotse,  true,  false, ORGANIZATION, true,  false
            texter, true,  true,  ORGANIZATION, true,  true
            texter, false, true,  ORGANIZATION, true,  false
            texter, true,  false, ORGANIZATION, true,  false
            texter, true,  true,  PERSONAL,     true,  false
            texter, true,  true,  ORGANIZATION, false, false
            """)
    void offersTheOperatorAndAllowedGuests(
            String id, boolean guests, boolean active, BillingMode billing, boolean write, boolean offered) {
        Owner agent = new Owner.Agent(new AgentFacts<>(id, active, billing, write, false));

        assertThat(venue(guests).offers(id, agent)).isEqualTo(offered);
    }

    @ParameterizedTest
    @CsvSource({"true, true, true", "true, false, false", "false, true, false"})
    void offersAnActiveAppThatMayWriteEvenWithoutGuests(boolean active, boolean write, boolean offered) {
        assertThat(venue(false).offers("tracker", new Owner.App(active, write))).isEqualTo(offered);
    }

    @ParameterizedTest
    @CsvSource({
        "INSTANCE,,true",
        "SPACE,support,true",
        "SPACE,general,false",
        "CHANNEL,general,true",
        "CHANNEL,support,false"
    })
    void aScopeCoversItsOwnChannels(ScopeKind kind, String id, boolean covers) {
        assertThat(HERE.covers(command("lotse", "a", kind, id))).isEqualTo(covers);
    }

    @Test
    void aDirectConversationHasNoCommands() {
        Venue<String> direct = new Venue<>("general", null, null, Switches.DEFAULTS);

        assertThat(direct.covers(command("tracker", "a", ScopeKind.INSTANCE, null)))
                .isFalse();
        assertThat(direct.offers("tracker", APP)).isFalse();
    }

    @Test
    void listsTheOperatorFirstThenByNameAndOwnerWithOnlyTheNarrowestOfEach() {
        List<Command<String>> commands = List.of(
                command("texter", "deploy", ScopeKind.INSTANCE, null),
                command("anna", "deploy", ScopeKind.INSTANCE, null),
                command("texter", "ask", ScopeKind.INSTANCE, null),
                command("texter", "ask", SPACE, "support"),
                command("texter", "ask", CHANNEL, "other"),
                command("off", "ask", ScopeKind.INSTANCE, null),
                command("lotse", "deploy", CHANNEL, "general"),
                command("lotse", "deploy", SPACE, "support"));

        assertThat(HERE.list(commands, id -> new Owner.App(!id.equals("off"), true)))
                .extracting(Command::id)
                .containsExactly(
                        "lotse deploy general", "texter ask support", "anna deploy null", "texter deploy null");
    }

    @Property(seed = "1")
    void theListIsEachCoveringCommandThatNoNarrowerOneShadowsInAnyInputOrder(
            @ForAll("commands") List<Command<String>> commands, @ForAll Random random) {
        List<Command<String>> covering = commands.stream().filter(HERE::covers).toList();
        List<Command<String>> shuffled = new ArrayList<>(commands);
        Collections.shuffle(shuffled, random);

        assertThat(HERE.list(commands, id -> APP))
                .isEqualTo(HERE.list(shuffled, id -> APP))
                .containsExactlyInAnyOrderElementsOf(covering.stream()
                        .filter(c -> covering.stream()
                                .noneMatch(other -> other.name().equals(c.name())
                                        && other.ownerPrincipalId().equals(c.ownerPrincipalId())
                                        && other.scopeKind().compareTo(c.scopeKind()) > 0))
                        .toList());
    }

    @Provide
    Arbitrary<List<Command<String>>> commands() {
        return Combinators.combine(
                        Arbitraries.of("lotse", "texter", "anna"),
                        Arbitraries.of("a", "b"),
                        Arbitraries.of(ScopeKind.class),
                        Arbitraries.of("support", "general"))
                .as((owner, name, kind, id) -> command(owner, name, kind, kind == ScopeKind.INSTANCE ? null : id))
                .list()
                .ofMaxSize(12)
                .uniqueElements();
    }

    private static Venue<String> venue(boolean guests) {
        return new Venue<>("general", "support", "lotse", new Switches(true, false, false, true, guests));
    }

    private static Command<String> command(String owner, String name, ScopeKind kind, String scopeId) {
        return Command.of(
                owner + " " + name + " " + scopeId,
                owner,
                Definition.<String>of(name, "d").in(kind, scopeId),
                1);
    }
}
