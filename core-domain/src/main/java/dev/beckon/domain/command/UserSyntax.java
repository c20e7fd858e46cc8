package dev.beckon.domain.command;

import dev.beckon.domain.text.Mention;
import dev.beckon.domain.text.MentionSyntax;
import org.jspecify.annotations.Nullable;

/** How the value of an {@link OptionType#USER} option is read. A value is canonical if it reads as itself. */
@FunctionalInterface
public interface UserSyntax {
    /** An id of letters and digits, alone or as a {@linkplain MentionSyntax#PLATFORM platform's mention}. */
    UserSyntax PLATFORM = UserSyntax::platformId;

    /** The id that this text names, or null if it names nobody. */
    @Nullable
    String idOf(String text);

    private static @Nullable String platformId(String text) {
        String written = text.startsWith("<") ? text : "<@" + text + ">";
        Mention mention = MentionSyntax.PLATFORM.at(written, 0);
        return mention != null && mention.end() == written.length() ? mention.target() : null;
    }
}
