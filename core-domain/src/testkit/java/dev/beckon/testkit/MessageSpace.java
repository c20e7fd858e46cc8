package dev.beckon.testkit;

import dev.beckon.domain.trigger.ActiveRun;
import dev.beckon.domain.trigger.AgentFacts;
import dev.beckon.domain.trigger.BillingMode;
import dev.beckon.domain.trigger.ChannelKind;
import dev.beckon.domain.trigger.MessageFacts;
import dev.beckon.domain.trigger.Origin;
import dev.beckon.domain.trigger.Switches;
import dev.beckon.domain.trigger.ThreadKind;
import dev.beckon.domain.trigger.VoiceMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every valid message, with ids reduced to their roles. A message is one choice in each dimension. All zeros is the
 * plain case: a person with the right writes in a main thread, and the operator answers there. Generators, the
 * conformance cases and the exhaustive proof all draw from here, so none can miss what another covers.
 */
final class MessageSpace {
    private static final String LOTSE = "lotse";
    private static final String TEXTER = "texter";
    private static final String RUNNER = "runner";

    private static final List<Place> PLACES = places();
    private static final List<List<String>> MENTIONS = List.of(
            List.of(),
            List.of(LOTSE),
            List.of(RUNNER),
            List.of(TEXTER),
            List.of(RUNNER, RUNNER),
            List.of(LOTSE, RUNNER),
            List.of(RUNNER, RUNNER, TEXTER));
    private static final List<String> RUN_OWNERS = List.of(LOTSE, RUNNER, TEXTER, "assistent");
    private static final List<Origin> ORIGINS = List.of(Origin.values());
    private static final List<VoiceMode> VOICE_MODES = List.of(VoiceMode.AGENT, VoiceMode.OFF, VoiceMode.SERVICE);

    static final int PLACE = 0;
    static final int MENTION = 1;
    static final int RUN = 2;
    static final int ORIGIN = 3;
    static final int VOICE_MODE = 4;
    private static final int VOICE = 5;
    private static final int NO_RIGHT = 6;
    private static final int FIRST_SWITCH = 7;
    private static final int FIRST_AGENT_FACT = 12;

    /** How many choices each dimension has. Those behind the first five are yes or no. */
    static final List<Integer> SIZES = Stream.concat(
                    Stream.of(
                            PLACES.size(), MENTIONS.size(), RUN_OWNERS.size() + 1, ORIGINS.size(), VOICE_MODES.size()),
                    Stream.generate(() -> 2).limit(11))
            .toList();

    private MessageSpace() {}

    static Stream<MessageFacts<String>> all() {
        int[] sizes = SIZES.stream().mapToInt(size -> size).toArray();
        return IntStream.range(0, IntStream.of(sizes).reduce(1, Math::multiplyExact))
                .mapToObj(number -> {
                    int[] choices = new int[sizes.length];
                    for (int i = 0, rest = number; i < sizes.length; rest /= sizes[i++]) {
                        choices[i] = rest % sizes[i];
                    }
                    return message(choices);
                });
    }

    /** The messages that differ from the plain case in exactly so many dimensions. */
    static Stream<MessageFacts<String>> atDistance(int distance) {
        return vary(new int[SIZES.size()], 0, distance).map(MessageSpace::message);
    }

    private static Stream<int[]> vary(int[] choices, int from, int left) {
        if (left == 0) {
            return Stream.of(choices);
        }
        return IntStream.range(from, choices.length)
                .boxed()
                .flatMap(dimension -> IntStream.range(1, SIZES.get(dimension))
                        .boxed()
                        .flatMap(choice -> {
                            int[] next = choices.clone();
                            next[dimension] = choice;
                            return vary(next, dimension + 1, left - 1);
                        }));
    }

    static MessageFacts<String> message(int[] choices) {
        Place place = PLACES.get(choices[PLACE]);
        List<String> mentions = MENTIONS.get(choices[MENTION]);
        String operator = place.thread == ThreadKind.MAIN ? place.channelOperator : place.threadOperator;
        String addressed = mentions.isEmpty() ? operator : mentions.get(0);
        List<AgentFacts<String>> mentioned = new ArrayList<>();
        for (String id : mentions) {
            mentioned.add(agent(id, addressed, choices));
        }
        return new MessageFacts<>(
                "m1",
                "t1",
                "c1",
                ORIGINS.get(choices[ORIGIN]),
                choices[VOICE] == 1,
                place.channel,
                place.thread,
                place.threadOperator == null ? null : agent(place.threadOperator, addressed, choices),
                place.channelOperator == null ? null : agent(place.channelOperator, addressed, choices),
                new Switches(
                        choices[FIRST_SWITCH] == 1,
                        choices[FIRST_SWITCH + 1] == 1,
                        choices[FIRST_SWITCH + 2] == 1,
                        choices[FIRST_SWITCH + 3] == 1,
                        choices[FIRST_SWITCH + 4] == 0),
                mentioned,
                choices[NO_RIGHT] == 0,
                choices[RUN] == 0 ? null : new ActiveRun<>("r1", RUN_OWNERS.get(choices[RUN] - 1)),
                VOICE_MODES.get(choices[VOICE_MODE]));
    }

    /** Bystanders get the opposite of each fact, so reading the wrong agent's always shows. */
    private static AgentFacts<String> agent(String id, @Nullable String addressed, int[] choices) {
        int yes = id.equals(addressed) ? 0 : 1;
        return new AgentFacts<>(
                id,
                choices[FIRST_AGENT_FACT] == yes,
                choices[FIRST_AGENT_FACT + 1] == yes ? BillingMode.ORGANIZATION : BillingMode.PERSONAL,
                choices[FIRST_AGENT_FACT + 2] == yes,
                choices[FIRST_AGENT_FACT + 3] == yes);
    }

    private static List<Place> places() {
        List<Place> places = new ArrayList<>();
        places.add(new Place(ChannelKind.TEXT, ThreadKind.MAIN, LOTSE, null));
        places.add(new Place(ChannelKind.TEXT, ThreadKind.MAIN, null, null));
        for (ChannelKind channel : List.of(ChannelKind.TEXT, ChannelKind.FORUM)) {
            places.add(new Place(channel, ThreadKind.THREAD, LOTSE, LOTSE));
            places.add(new Place(channel, ThreadKind.THREAD, LOTSE, TEXTER));
            places.add(new Place(channel, ThreadKind.THREAD, LOTSE, null));
            places.add(new Place(channel, ThreadKind.THREAD, null, TEXTER));
            places.add(new Place(channel, ThreadKind.THREAD, null, null));
        }
        places.add(new Place(ChannelKind.DM, ThreadKind.MAIN, null, null));
        places.add(new Place(ChannelKind.DM, ThreadKind.THREAD, null, null));
        return List.copyOf(places);
    }

    private record Place(
            ChannelKind channel,
            ThreadKind thread,
            @Nullable String channelOperator,
            @Nullable String threadOperator) {}
}
