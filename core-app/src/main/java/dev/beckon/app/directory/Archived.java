package dev.beckon.app.directory;

import dev.beckon.app.Refusal;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Space;

/** The guard for every change of a space or channel. */
public final class Archived {
    private Archived() {}

    /** Gives the channel back, unless it is archived. */
    public static Channel refuse(Channel channel) {
        refuse(channel.archived(), "channel");
        return channel;
    }

    static Space refuse(Space space) {
        refuse(space.archived(), "space");
        return space;
    }

    private static void refuse(boolean archived, String what) {
        if (archived) {
            throw Refusal.of(Refusal.Code.CONFLICT, "The " + what + " is archived, and can no longer be changed.");
        }
    }
}
