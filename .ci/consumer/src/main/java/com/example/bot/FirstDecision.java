package com.example.bot;

import dev.beckon.domain.trigger.Bot;
import dev.beckon.domain.trigger.Origin;
import dev.beckon.domain.trigger.Triggers;

/** Prints the outcome of one decision. */
public final class FirstDecision {
    private FirstDecision() {}

    public static void main(String[] args) {
        var bot = Bot.of(99L);
        var message = bot.inChannel(1L, 2L)
                .origin(Origin.HUMAN)
                .authorHasTrigger(true)
                .mentioned(bot.mentionedIn("<@99> hello"))
                .build();
        System.out.println(Triggers.decide(message).outcome());
    }
}
