package dev.beckon.postgres.backup;

import java.io.IOException;

/** A file that cannot be restored. The message says why, in a few words. */
public final class UnfitBackup extends IOException {
    UnfitBackup(String why) {
        super(why);
    }

    static UnfitBackup damaged() {
        return new UnfitBackup("it is cut off or damaged");
    }
}
