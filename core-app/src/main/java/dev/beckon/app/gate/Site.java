package dev.beckon.app.gate;

import dev.beckon.app.model.ChannelEntry;
import dev.beckon.app.model.ChatThread;
import dev.beckon.app.port.View;
import dev.beckon.domain.access.Channel;
import dev.beckon.domain.access.Resource;
import java.util.Optional;
import java.util.UUID;

/** A thread with its channel. */
public record Site(ChatThread thread, ChannelEntry entry) {

    /** Loads a thread without asking for any right. */
    public static Optional<Site> find(View view, UUID threadId) {
        return view.rows()
                .thread(threadId)
                .map(thread -> new Site(thread, view.directory().knownChannel(thread.channelId())));
    }

    /** Loads a thread that a stored row names. */
    public static Site of(View view, UUID threadId) {
        return find(view, threadId).orElseThrow();
    }

    /** The thread's channel. */
    public Channel channel() {
        return entry.channel();
    }

    /** The thread, as the rights see it. */
    public Resource.Place place() {
        return thread.in(entry.channel());
    }
}
