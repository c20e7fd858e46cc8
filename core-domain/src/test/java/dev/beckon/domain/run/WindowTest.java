package dev.beckon.domain.run;

import static dev.beckon.domain.run.Stages.after;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class WindowTest {
    private static final Window TWO_IN_FLIGHT = Window.at(5).sending(List.of(7L, 9L), 10, after(30));

    @Test
    void eventsForOthersNeedNoAck() {
        assertThat(Window.at(5).sending(List.of(), 10, after(30))).isEqualTo(new Window(10, 10, List.of(), null));
    }

    @Test
    void sendingMoreDoesNotPutOffTheDeadlineOfTheOldest() {
        assertThat(TWO_IN_FLIGHT.sending(List.of(11L), 12, after(40)))
                .isEqualTo(new Window(5, 12, List.of(7L, 9L, 11L), after(30)));
        assertThat(TWO_IN_FLIGHT.sending(List.of(), 12, after(40)).unacked()).containsExactly(7L, 9L);
    }

    @Test
    void anAckIsCumulativeAndGivesTheRestANewTerm() {
        assertThat(TWO_IN_FLIGHT.acknowledged(7, after(40))).isEqualTo(new Window(7, 10, List.of(9L), after(40)));
        assertThat(TWO_IN_FLIGHT.acknowledged(9, after(40))).isEqualTo(Window.at(10));
    }

    @Test
    void anOldAckChangesNothing() {
        assertThat(TWO_IN_FLIGHT.acknowledged(5, after(40))).isEqualTo(TWO_IN_FLIGHT);
    }

    @Test
    void onlyUnacknowledgedEventsBecomeOverdue() {
        assertThat(TWO_IN_FLIGHT.isOverdue(after(29))).isFalse();
        assertThat(TWO_IN_FLIGHT.isOverdue(after(30))).isTrue();
        assertThat(Window.at(5).isOverdue(after(30))).isFalse();
    }
}
